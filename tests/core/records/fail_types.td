class Reg;
def R : Reg;
def A1 { int x = "text"; }
def A2 { list<Reg> all = [R, 1]; }
def A3 { bits<2> b = 4; }
def A4 { bits<4> b; let b{4} = 1; let b{1, 1} = 0; }
def A5 { int x = !add(1, "2"); int y = !if(1, 2, R); }
def A6 { defvar pair = [1, 2]; int x = pair[2]; }
def A7 { int x = x; }
def A8 { int x; int y = x; }
defvar untyped = [];

//> 3:18 «"text"» wrong-type: field `x` is `int`, given `string`
//> 4:30 «1» wrong-type: expected `Reg` like the elements before it, found `int`
//> 5:22 «4» unresolved: field `b` of `A3` has no final value: `4` does not fit in `bits<2>`
//> 6:27 «4» bad-range: there is no bit 4 in `bits<4>`
//> 6:41 «1, 1» bad-range: bit 1 is set twice
//> 7:26 «"2"» wrong-type: `!add` needs `int` here, given `string`
//> 7:50 «R» wrong-type: `!if` needs `int` like the other arm here, given `Reg`
//> 8:40 «pair[2]» unresolved: field `x` of `A6` has no final value: `[1, 2]` has no element `2`
//> 9:18 «x» self-reference: field `x` is set to itself
//> 10:5 «A8» unresolved: field `y` of `A8` has no final value: `x` is unset, or depends on itself
//> 11:18 «[]» wrong-type: nothing gives this list a type; state one after it, as in `[]<int>`
//> kept: A3 A6 A8 R
