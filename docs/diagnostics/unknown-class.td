// No class or multiclass of this name has been defined so far.
class Fruit;
def Apple : Friut;
