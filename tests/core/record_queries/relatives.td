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

//> fields Made_1:
//>   def ‹Made_1› : ‹Named›, ‹Timed›
//>   made by foreach i = 1
//>   made by multiclass Outer : Inner
//>   made by defm Made : Outer
//>   Made_1 -> Named
//>   Made_1 -> Timed
//>   Named -> Unit
//>   Timed -> Unit
//>   int count = 3 (class ‹Unit›, of 2)
//>   bit spare = 0 (class ‹Unit›, of 2, default)
//>   string name = "Made" (class ‹Named›, of 1)
//>   list<‹Unit›> units = [‹Alu›] (class ‹Named›, of 1, default)
//>   dag d = (‹op› ‹Unit›<1>:$u, [‹Alu›]) (def _#i, of 1)
//> fields class Named:
//>   class ‹Named›<string s = "x"> : ‹Unit›
//>   Named -> Unit
//>   int count = 1 (class ‹Unit›, of 1)
//>   bit spare = 0 (class ‹Unit›, of 1, default)
//>   string name = Named:s (class ‹Named›, of 1)
//>   list<‹Unit›> units = [‹Alu›] (class ‹Named›, of 1)
//> fields Named:
//>   def ‹Named›
//> users Alu:
//>   "class" Named (in units · Unit)
//>   "record" Made_0 (in units, d · Named, Timed)
//>   "record" Made_1 (in units, d · Named, Timed)
//> users class Timed:
//>   "record" Made_0 (Named, Timed)
//>   "record" Made_1 (Named, Timed)
//> subclasses class Unit:
//>   "class" Named (Unit)
//>   "class" Timed (Unit)
//>   "class" Quiet (Named)
//> list named:
//>   "record" Named ()
//>   "class" Named (class : Unit)
//>   "record" alu_named ()
//> list class :Unit:
//>   "class" Unit (class)
//>   "class" Named (class : Unit)
//>   "class" Timed (class : Unit)
//>   "class" Quiet (class : Named)
//> list def :Unit 1:
//>   "record" Made_1 (Named, Timed)
//>   "record" anonymous_1 (Unit)
//> list :Absent:
