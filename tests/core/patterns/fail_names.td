include "toy.td"

def : Pat<(add GPR:$a, GPR:$b), (ONE $a)>;

def : Pat<(ctpop GPR:$a), (TWO $a, $b)>;

def : Pat<(add GPR:$a, GPR), (ONE $a)>;

def : Pat<(add GPR:$a, $b), (TWO $a, $b)>;

def : Pat<(add GPR:$a, i32:$a), (ONE $a)>;

def : Pat<(add GPR:$a, 1:$b), (ONE $a)>;

def pair : ComplexPattern<i32, 2, "select">;
def : Pat<(ctpop (pair GPR:$a, 1)), (ONE $a)>;

def couple : ComplexPattern<i32, 2, "select">;
def : Pat<(sub (couple GPR:$a, GPR:$b), (couple GPR:$b, GPR:$a)), (TWO $a, $b)>;

def single : ComplexPattern<i32, 1, "select">;
def : Pat<(sub GPR:$a, single), (ONE $a)>;

//> 3:24 «GPR:$b» bad-name: the result never uses `$b`; use it, or match it with `srcvalue`
//> 5:36 «$b» bad-name: `$b` is not in the pattern's source
//> 7:24 «GPR» bad-name: `GPR` needs a name, as in `GPR:$x`
//> 9:24 «$b» bad-name: `$b` needs a type or a register class, as in `i32:$b`
//> 11:24 «i32:$a» bad-name: `$a` is `i32` here, but each use of a name must be the same
//>   11:16 «GPR:$a» note: it is `GPR` here
//> 13:24 «1:$b» bad-name: a number cannot have a name
//> 16:32 «1» bad-name: each operand of `pair` needs a name
//> 19:49 «GPR:$b» bad-name: `$b` is already a different operand of a complex pattern
//> 22:24 «single» bad-name: `single` needs a name, as in `single:$x`
