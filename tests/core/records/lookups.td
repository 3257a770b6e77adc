class Node { Node next = ?; }
def Loop : Node { let next = Loop; }
multiclass Chain {
  def _a : Node { let next = !cast<Node>(NAME # "_a"); }
  def _b : Node { let next = !cast<Node>(NAME # "_a"); }
  if !exists<Node>(NAME # "_old") then def _alias : Node;
}
def Y_old : Node;
defm X : Chain;
defm Y : Chain;
def Census {
  list<Node> all = !instances<Node>("^[XY]_.$");
  list<Node> optional = !instances<Node>("Loopy?");
  list<Node> either = !instances<Node>("Loop|old");
  list<bit> found = [!exists<Node>("Loop"), !exists<Node>("Census"), !isa<Node>(Loop)];
}

//> ------------- Classes -----------------
//> class Node {
//>   Node next = ?;
//> }
//> ------------- Defs -----------------
//> def Census {
//>   list<Node> all = [X_a, X_b, Y_a, Y_b];
//>   list<Node> optional = [Loop];
//>   list<Node> either = [Loop, Y_old];
//>   list<bit> found = [1, 0, 1];
//> }
//> def Loop {	// Node
//>   Node next = Loop;
//> }
//> def X_a {	// Node
//>   Node next = X_a;
//> }
//> def X_b {	// Node
//>   Node next = X_a;
//> }
//> def Y_a {	// Node
//>   Node next = Y_a;
//> }
//> def Y_alias {	// Node
//>   Node next = ?;
//> }
//> def Y_b {	// Node
//>   Node next = Y_a;
//> }
//> def Y_old {	// Node
//>   Node next = ?;
//> }
