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

//> history Looker found:
//>   bit = 0
//>   + 4:28 «bit found = !exists<Thing>(name)» in class ‹Looks› gives 0
//>       with name = "Later" at 5:20
//> history Looker all:
//>   list<‹Thing›> = [‹Early›]
//>   + 4:62 «list<Thing> all = !instances<Thing>()» in class ‹Looks› gives [‹Early›]
//> history Replaces thing:
//>   ‹Thing› = ‹Early›
//>   - 9:28 «Thing thing = !cast<Thing>(name)» in class ‹Finds› gives 
//>       with name = "Absent" at 10:22
//>   + 10:38 «thing = Early» in def Replaces gives ‹Early›
