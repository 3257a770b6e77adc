defvar v = 1;
class Counter { int i = 0; int copy = i; }
foreach v = [2] in {
  defvar w = !add(v, 1);
  def Shadows { defvar v = 10; list<int> seen = [v, w]; }
}
// A loop's variable captures references to a field of the same name.
foreach i = [7] in def Captured : Counter;
multiclass Inner<int n> { foreach i = !range(n) in def _#i { int value = n; } }
foreach j = {1, 2} in defm Outer#j : Inner<j>;
class Ahead;
class Uses { list<Ahead> all = []; }
class Ahead : Uses;
def Late : Ahead;
dump "v is " # !repr(v);

//> 15:1 «dump» dump: v is 1
//> ------------- Classes -----------------
//> class Ahead {	// Uses
//>   list<Ahead> all = [];
//> }
//> class Counter {
//>   int i = 0;
//>   int copy = i;
//> }
//> class Uses {
//>   list<Ahead> all = [];
//> }
//> ------------- Defs -----------------
//> def Captured {	// Counter
//>   int i = 0;
//>   int copy = 7;
//> }
//> def Late {	// Uses Ahead
//>   list<Ahead> all = [];
//> }
//> def Outer1_0 {
//>   int value = 1;
//> }
//> def Outer2_0 {
//>   int value = 2;
//> }
//> def Outer2_1 {
//>   int value = 2;
//> }
//> def Shadows {
//>   list<int> seen = [10, 3];
//> }
