// No class or multiclass of this name has been defined so far.
// Mend: Check the spelling, and define or include the class before its use.
// Edit: Friut => Fruit
class Fruit;
def Apple : Friut;
