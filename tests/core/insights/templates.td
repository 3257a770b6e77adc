deftype Count = int;
class Unit<Count n = 1> { int width = !mul(n, 8); int twice = !add(width, width); }
//? Unit Count n width mul n width
def Alu : Unit<n = 4>;
//? Alu Unit n
def Fpu : Unit<2> { let twice = Alu.width; }
//? twice Alu width
defvar all = [Alu, Fpu];
defset list<Unit> extra = { def Extra : Unit; }
//? Unit extra
multiclass Uses<Unit unit> {
//? Uses unit @B_1
  defvar half = !div(unit.width, 2);
//? half unit width
//? half unit width @B_1
  foreach i = [0, 1] in
//? i @B_1
    def _#i { list<int> sizes = !foreach(each, all, !add(each.width, half, i)); }
//? _ each all each width half i @B_1
}
defm A : Uses<Alu>;
//? A Uses
defm B : Uses<Fpu>;
let width = 3 in def Narrow : Unit { Unit other = Unit<5>; Unit self = Narrow; }
//? width Unit Unit Unit Narrow
def Later { dag made = (Alu A_1:$x); } // Alu
//? def A_1 x Alu
class Unused<int k> { int m = !add(k, 1); }
//? m add k
