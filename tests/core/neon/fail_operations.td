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
