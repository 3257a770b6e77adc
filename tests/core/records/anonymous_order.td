// The numbers appear in output, so they are given in llvm-tblgen's order.
class Box<int n> { int value = n; }
class Pair<int a, Box b = Box<!add(a, 100)>> { Box first = Box<a>; Box second = b; }
multiclass M<int n> {
  def : Pair<n>;
  def Self { string name = NAME; Box box = Box<n>; }
}
class Known : Pair<1>;
defm : M<2>;
defm Second : M<1>;
foreach i = 3-4 in def : Pair<i> { let second = Box<0>; }

//> ------------- Classes -----------------
//> class Box<int Box:n = ?> {
//>   int value = Box:n;
//> }
//> class Known {	// Pair
//>   Box first = anonymous_1;
//>   Box second = anonymous_2;
//> }
//> class Pair<int Pair:a = ?, Box Pair:b = Box<0: !add(Pair:a, 100)>> {
//>   Box first = Box<0: Pair:a>;
//>   Box second = Pair:b;
//> }
//> ------------- Defs -----------------
//> def SecondSelf {
//>   string name = "Second";
//>   Box box = anonymous_1;
//> }
//> def anonymous_0 {	// Pair
//>   Box first = anonymous_4;
//>   Box second = anonymous_5;
//> }
//> def anonymous_1 {	// Box
//>   int value = 1;
//> }
//> def anonymous_10 {	// Box
//>   int value = 4;
//> }
//> def anonymous_11 {	// Pair
//>   Box first = anonymous_10;
//>   Box second = anonymous_8;
//> }
//> def anonymous_2 {	// Box
//>   int value = 101;
//> }
//> def anonymous_3Self {
//>   string name = "anonymous_3";
//>   Box box = anonymous_4;
//> }
//> def anonymous_4 {	// Box
//>   int value = 2;
//> }
//> def anonymous_5 {	// Box
//>   int value = 102;
//> }
//> def anonymous_6 {	// Pair
//>   Box first = anonymous_1;
//>   Box second = anonymous_2;
//> }
//> def anonymous_7 {	// Pair
//>   Box first = anonymous_9;
//>   Box second = anonymous_8;
//> }
//> def anonymous_8 {	// Box
//>   int value = 0;
//> }
//> def anonymous_9 {	// Box
//>   int value = 3;
//> }
