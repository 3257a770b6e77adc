// Malformed operations, each of which is an error of its own.
include "arm_neon_incl.td"

class Try<dag body, string prototype = "..1"> : SOpInst<NAME, prototype, "s", Op<body>>;
def A : Try<(add $p0, $p0)>;
def B : Try<(op "+")>;
def C : Try<(op 1, $p0)>;
def D : Try<(op "-", 3)>;
def E : Try<(op "-", (dup $p1):$p0)>;
def F : Try<(call)>;
def G : Try<(call (dup $p1), $p0)>;
def H : Try<(call (name_replace "_high", ""), $p0)>;
def I : Try<(cast)>;
def J : Try<(cast $p7, $p0)>;
def K : Try<(cast "H", $p0)>;
def L : Try<(cast "intx4_t", $p0)>;
def M : Try<(cast "32", (literal "int16_t", "0"))>;
def N : Try<(dup $p0)>;
def O : Try<(dup_typed $p1, $p1)>;
def P : Try<(save_temp $p0, $p1)>;
def Q : Try<(save_temp $x, (save_temp $y, $p1))>;
def R : Try<?>;

//> 5:13 «(add $p0, $p0)» neon-bad-operation: `add` is not a NEON operation
//>   4:75 «s» note: in `A_s16`, which `A` makes for `s`
//> 6:13 «(op "+")» neon-bad-operation: `op` takes an operator and one or two values, given 1 operand
//>   4:75 «s» note: in `B_s16`, which `B` makes for `s`
//> 7:17 «1» neon-bad-operation: `op` needs a string here
//>   4:75 «s» note: in `C_s16`, which `C` makes for `s`
//> 8:22 «3» neon-bad-operation: this is neither a dag nor a `$variable`
//>   4:75 «s» note: in `D_s16`, which `D` makes for `s`
//> 9:22 «(dup $p1)» neon-bad-operation: an operand is a dag or a `$variable`, but not both
//>   4:75 «s» note: in `E_s16`, which `E` makes for `s`
//> 10:13 «(call)» neon-bad-operation: `call` takes a name and the callee's operands, given 0 operands
//>   4:75 «s» note: in `F_s16`, which `F` makes for `s`
//> 11:19 «(dup $p1)» neon-bad-operation: a call needs a name here, or a `name_replace`
//>   4:75 «s» note: in `G_s16`, which `G` makes for `s`
//> 12:33 «"_high"» neon-bad-operation: the name `H` has no `_high`
//>   4:75 «s» note: in `H_s16`, which `H` makes for `s`
//> 13:13 «(cast)» neon-bad-operation: `cast` takes changes of type and then a value, given 0 operands
//>   4:75 «s» note: in `I_s16`, which `I` makes for `s`
//> 14:19 «$p7» neon-bad-operation: there is no variable `$p7`
//>   4:75 «s» note: in `J_s16`, which `J` makes for `s`
//>   4:40 «"..1"» note: the last parameter is `$p1`
//> 15:19 «"H"» neon-bad-type: the lanes of `int16x4_t` cannot be halved, because it is 64 bits wide already
//>   4:75 «s» note: in `K_s16`, which `K` makes for `s`
//> 16:19 «"intx4_t"» neon-bad-type: `intx4_t` is not a type
//>   4:75 «s» note: in `L_s16`, which `L` makes for `s`
//> 17:19 «"32"» neon-bad-type: `int16_t` is too small for a vector of 32-bit elements
//>   4:75 «s» note: in `M_s16`, which `M` makes for `s`
//> 18:18 «$p0» neon-type-mismatch: `dup` needs a scalar here, given `int16x4_t`
//>   4:75 «s» note: in `N_s16`, which `N` makes for `s`
//>   4:42 «.» note: for `$p0`, `.` keeps the base type `int16x4_t`
//> 19:13 «(dup_typed $p1, $p1)» neon-type-mismatch: `dup_typed` makes a vector, which `int16_t` is not
//>   4:75 «s» note: in `O_s16`, which `O` makes for `s`
//> 20:24 «$p0» neon-bad-operation: `$p0` is defined already
//>   4:75 «s» note: in `P_s16`, which `P` makes for `s`
//> 21:28 «(save_temp $y, $p1)» neon-bad-operation: this has no value to save
//>   4:75 «s» note: in `Q_s16`, which `Q` makes for `s`
//> 22:13 «?» neon-bad-operation: this is neither a dag nor a `$variable`
//>   4:75 «s» note: in `R_s16`, which `R` makes for `s`
