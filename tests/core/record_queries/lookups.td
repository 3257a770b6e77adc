// A history sees the records as they then stood.
class Thing;
def Early : Thing;
class Looks<string name> { bit found = !exists<Thing>(name); list<Thing> all = !instances<Thing>(); }
def Looker : Looks<"Later">;
def Later : Thing;

// A value that was replaced need never have been possible.
class Finds<string name> { Thing thing = !cast<Thing>(name); }
def Replaces : Finds<"Absent"> { let thing = Early; }

//? history Looker found
//? history Looker all
//? history Replaces thing
