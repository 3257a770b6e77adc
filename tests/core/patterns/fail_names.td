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
//>   3:34 «ONE» note: the result starts here
//>   note: it arises in `anonymous_14459`, as `llvm-tblgen` calls this record
//> 5:36 «$b» bad-name: `$b` is not in the pattern's source
//>   5:12 «ctpop» note: the source starts here
//>   note: it arises in `anonymous_14460`, as `llvm-tblgen` calls this record
//> 7:24 «GPR» bad-name: `GPR` needs a name, as in `GPR:$x`
//>   note: it arises in `anonymous_14461`, as `llvm-tblgen` calls this record
//> 9:24 «$b» bad-name: `$b` needs a type or a register class, as in `i32:$b`
//>   note: it arises in `anonymous_14462`, as `llvm-tblgen` calls this record
//> 11:24 «i32:$a» bad-name: `$a` is `i32` here, but each use of a name must be the same
//>   11:16 «GPR:$a» note: it is `GPR` here
//>   note: it arises in `anonymous_14463`, as `llvm-tblgen` calls this record
//> 13:24 «1:$b» bad-name: a number cannot have a name
//>   note: it arises in `anonymous_14464`, as `llvm-tblgen` calls this record
//> 16:32 «1» bad-name: each operand of `pair` needs a name
//>   note: it arises in `anonymous_14465`, as `llvm-tblgen` calls this record
//> 19:49 «GPR:$b» bad-name: `$b` is already a different operand of a complex pattern
//>   note: it arises in `anonymous_14466`, as `llvm-tblgen` calls this record
//> 22:24 «single» bad-name: `single` needs a name, as in `single:$x`
//>   note: it arises in `anonymous_14467`, as `llvm-tblgen` calls this record
