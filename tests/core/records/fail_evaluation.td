// The error is at the operator, and notes lead back to the statement that the user wrote.
class Ratio<int n> { int value = !div(8, n); }
multiclass Ratios<int from> {
  foreach i = [0, 1] in def _#i : Ratio<!add(from, i)>;
}
defm R : Ratios<0>;
class Positive<int n> { assert !gt(n, 0), "n is " # n; }
def P : Positive<-1>;
class Pick<int n> { int x = !cond(!eq(n, 1) : 1); }
def NoArm : Pick<2>;
class First<list<int> xs> { int x = !head(xs); }
def NoHead : First<[]>;
def a; def b;
def Mixed { dag d = !con((a), (b)); }
def Endless { string s = !subst("", "x", "abc"); }

//> 2:34 «!div(8, n)» bad-operand: `!div` divides 8 by zero
//>   4:29 «_#i» note: while evaluating this
//>   4:3 «foreach i» note: where `i` is `0`
//>   6:10 «Ratios<0>» note: as expanded here
//> 7:32 «!gt(n, 0)» assertion-failed: assertion failed: n is -1
//>   8:5 «P» note: while evaluating this
//> 9:29 «!cond(!eq(n, 1) : 1)» bad-operand: `!cond` has no true condition
//>   10:13 «Pick<2>» note: while evaluating this
//> 11:37 «!head(xs)» bad-operand: `!head` is given an empty list
//>   12:14 «First<[]>» note: while evaluating this
//> 14:21 «!con((a), (b))» bad-operand: `!con` joins dags with one operator, given `a` and `b`
//> 15:26 «!subst("", "x", "abc")» bad-operand: `!subst` cannot replace the empty string
//> kept: P R_1 a b
