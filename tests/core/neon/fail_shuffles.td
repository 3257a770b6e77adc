// Masks that cannot be evaluated, or that make no vector.
include "arm_neon_incl.td"

class Try<dag body, string prototype = "...Q"> : SOpInst<NAME, prototype, "s", Op<body>>;
def A : Try<(shuffle $p0, $p2, mask0)>;
def B : Try<(shuffle $p0, $p1)>;
def C : Try<(shuffle $p0, $p1, (lowhalf mask0))>;
def D : Try<(shuffle $p2, $p2, (add mask0, mask1))>;
def E : Try<(shuffle $p0, $p1, (rev 8, mask0))>;
def F : Try<(shuffle $p0, $p1, (rev 48, mask0))>;
def G : Try<(shuffle $p0, $p1, (decimate mask0, 0))>;
def H : Try<(shuffle $p0, $p1, (dup mask0))>;
def I : Try<(shuffle $p0, $p1, (add sv0, sv1, sv2, op))>;
def J : Try<(shuffle $p0, $p1, 3)>;
def K : Try<(shuffle $p0, $p0, mask1), "1(<<<Q)">;
