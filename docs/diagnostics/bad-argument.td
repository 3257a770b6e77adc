// The arguments do not suit the template's parameters: one is missing, extra or given twice.
class Fruit<int weight> { int grams = weight; }
def Apple : Fruit<150, 2>;
