// A name that is known only once its record is complete turns out to be taken. llvm-tblgen drops
// the record in silence.
// Mend: Give the record a name that no other has.
// Edit: "Apple" => "Quince"
class Fruit;
def Apple : Fruit;
def !if(!exists<Fruit>("Pear"), "Plum", "Apple") : Fruit;
