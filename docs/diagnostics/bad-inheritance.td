// A record cannot have these parents, as when it names one twice.
// Mend: Name each parent once.
// Edit: Fruit, Fruit => Fruit
class Fruit;
def Apple : Fruit, Fruit;
