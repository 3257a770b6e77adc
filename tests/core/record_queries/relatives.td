def op;
class Unit<int n> { int count = n; bit spare = 0; }
def Alu : Unit<2>;
class Named<string s = "x"> : Unit<1> { string name = s; list<Unit> units = [Alu]; }
class Timed : Unit<3>;
class Quiet : Named;
multiclass Inner { foreach i = 0...1 in def _#i : Named<NAME>, Timed { dag d = (op Unit<i>:$u, [Alu]); } }
multiclass Outer : Inner;
defm Made : Outer;
def Named;
def alu_named;

//? fields Made_1
//? fields class Named
//? fields Named
//? users Alu
//? users class Timed
//? subclasses class Unit
//? list named
//? list class :Unit
//? list def :Unit 1
//? list :Absent
