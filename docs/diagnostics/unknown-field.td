// `let` and `.` need a field that the record has. A new one is declared with its type.
// Mend: Check the spelling, or declare the field.
// Edit: wieght => weight
class Fruit { int weight = 0; }
def Apple : Fruit {
  let wieght = 150;
}
