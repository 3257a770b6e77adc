// The arguments do not suit the template's parameters: one is missing, extra or given twice.
// Mend: Compare the arguments with the declaration that the note shows.
// Edit: 150, 2 => 150
class Fruit<int weight> { int grams = weight; }
def Apple : Fruit<150, 2>;
