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

//> 2 Unit: class ‹Unit›<int n = 1> → 2:7
//> 2 Count: deftype Count = int → 1:9
//> 2 n: template argument int n = 4, in Alu → 2:18
//> 2 width: field int width = 32, in Alu → 2:31
//> 2 mul: operator !mul = 32, in Alu
//> 2 n: template argument int n = 4, in Alu → 2:18
//> 2 width: field int width = 32, in Alu → 2:31
//> 4 Alu: def ‹Alu› : ‹Unit› → 4:5
//> 4 Unit: class ‹Unit›<int n = 1> → 2:7
//> 4 n: template argument int n = 4 → 2:18
//> 6 twice: field int twice = 32, in Fpu → 2:55
//> 6 Alu: def ‹Alu› : ‹Unit› → 4:5
//> 6 width: field int width = 32 → 2:31
//> 9 Unit: class ‹Unit›<int n = 1> → 2:7
//> 9 extra: variable extra = [‹Extra›] → 9:19
//> 11 Uses: multiclass Uses<‹Unit› unit> → 11:12
//> 11 unit: template argument ‹Unit› unit = ‹Fpu›, in B_1 → 11:22
//> 13 half: variable int half = 16, in A_0 → 13:10
//> 13 unit: template argument ‹Unit› unit = ‹Alu›, in A_0 → 11:22
//> 13 width: field int width = 32, in A_0 → 2:31
//> 13 half: variable int half = 8, in B_1 → 13:10
//> 13 unit: template argument ‹Unit› unit = ‹Fpu›, in B_1 → 11:22
//> 13 width: field int width = 16, in B_1 → 2:31
//> 16 i: loop variable int i = 1, in B_1 → 16:11
//> 18 _: def ‹B_1› → 18:9
//> 18 each: operator's variable each → 18:42
//> 18 all: variable list<‹Unit›> all = [‹Alu›, ‹Fpu›] → 8:8
//> 18 each: operator's variable ‹Unit› each = ‹Alu›, in B_1 → 18:42
//> 18 width: field int width = 32, in B_1 → 2:31
//> 18 half: variable int half = 8, in B_1 → 13:10
//> 18 i: loop variable int i = 1, in B_1 → 16:11
//> 21 A: def ‹A_0› → 18:9
//> 21 Uses: multiclass Uses<‹Unit› unit> → 11:12
//> 24 width: field int width = 3, in Narrow → 2:31
//> 24 Unit: class ‹Unit›<int n = 1> → 2:7
//> 24 Unit: class ‹Unit›<int n = 1> → 2:7
//> 24 Unit: class ‹Unit›<int n = 1> → 2:7
//> 24 Narrow: def ‹Narrow› : ‹Unit› → 24:22
//> 26 def: nothing
//> 26 A_1: def ‹A_1› → 18:9
//> 26 x: 
//> 26 Alu: nothing
//> 28 m: field m → 28:27
//> 28 add: operator !add = !add(Unused:k, 1)
//> 28 k: template argument int k → 28:18
