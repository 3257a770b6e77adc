// Each mistake costs only its own statement, and uses of what was lost are not reported.
class Base { int x = 0; }
def NoSemicolon : Base
def First : Base;
def NoColon Base;
class Torn<int n : Base;
def Echo : Torn<1>;
def NoBrace : Base { let x = 1;
def Second : Base;
let x = 2 in {
  def Inside : Base { let x = (; }
  def Third : Base;
}
foreach i = [1, 2 in { def Lost#i; }
def Arity { int y = !sub(1, 2, 3); }
def Fourth { Base b = NoBrace; }
}
def Fifth {};
let x = 3 in {
  def Sixth : Base;

//> 3:23 «» syntax: expected `,`, `{` or `;`, found the keyword `def`
//> 5:13 «Base» syntax: expected `:`, `{` or `;`, found `Base`
//> 6:18 «:» syntax: expected `,` or `>`, found `:`
//>   6:11 «<» note: to close this
//> 8:32 «» syntax: expected `}`, found the keyword `def`
//>   8:20 «{» note: to close this
//> 11:32 «;» syntax: expected the dag's operator, found `;`
//> 14:19 «in» syntax: expected `,` or `]`, found the keyword `in`
//>   14:13 «[» note: to close this
//> 15:21 «!sub» syntax: `!sub` takes 2 operands, given 3
//> 17:1 «}» syntax: expected a statement, such as `def` or `class`, found `}`
//> 18:13 «;» syntax: a body in braces takes no `;` after it
//> 20:20 «» syntax: expected `}`, found the end of the file
//>   19:14 «{» note: to close this
//> kept: Fifth First Second Sixth Third
