// A record cannot have these parents, as when it names one twice.
class Fruit;
def Apple : Fruit, Fruit;
