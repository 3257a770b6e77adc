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

//> 15:42 «(<<<Q)» neon-invalid-c: `(<<<Q)` turns the base type `int16x4_t` into `int2x64_t`, but C has no such type
//>   4:76 «s» note: in `K_s16`, which `K` makes for `s`
//> 5:13 «(shuffle $p0, $p2, mask0)» neon-type-mismatch: `shuffle` needs operands of one type, given `int16x4_t` and `int16x8_t`
//>   4:76 «s» note: in `A_s16`, which `A` makes for `s`
//>   4:42 «.» note: for `$p0`, `.` keeps the base type `int16x4_t`
//>   4:44 «Q» note: for `$p2`, `Q` turns the base type `int16x4_t` into `int16x8_t`
//> 6:13 «(shuffle $p0, $p1)» neon-bad-operation: `shuffle` takes two vectors and a mask, given 2 operands
//>   4:76 «s» note: in `B_s16`, which `B` makes for `s`
//> 7:13 «(shuffle $p0, $p1, (lowhalf mask0))» neon-bad-type: the lanes of `int16x4_t` cannot be halved, because it is 64 bits wide already
//>   4:76 «s» note: in `C_s16`, which `C` makes for `s`
//>   4:42 «.» note: for `$p0`, `.` keeps the base type `int16x4_t`
//> 8:13 «(shuffle $p2, $p2, (add mask0, mask1))» neon-bad-type: the lanes of `int16x8_t` cannot be doubled, because it is 128 bits wide already
//>   4:76 «s» note: in `D_s16`, which `D` makes for `s`
//>   4:44 «Q» note: for `$p2`, `Q` turns the base type `int16x4_t` into `int16x8_t`
//> 9:37 «8» neon-bad-shuffle: 4 lanes of 16 bits do not make groups of 8 bits
//>   4:76 «s» note: in `E_s16`, which `E` makes for `s`
//> 10:37 «48» neon-bad-shuffle: 4 lanes of 16 bits do not make groups of 48 bits
//>   4:76 «s» note: in `F_s16`, which `F` makes for `s`
//> 11:49 «0» neon-bad-shuffle: `decimate` needs a positive number here
//>   4:76 «s» note: in `G_s16`, which `G` makes for `s`
//> 12:32 «(dup mask0)» neon-bad-shuffle: `dup` is not an operator of masks
//>   4:76 «s» note: in `H_s16`, which `H` makes for `s`
//> 13:32 «(add sv0, sv1, sv2, op)» neon-bad-shuffle: this mask holds `op`, which is not a lane
//>   4:76 «s» note: in `I_s16`, which `I` makes for `s`
//> 14:32 «3» neon-bad-shuffle: a mask needs lanes here, such as `mask0`
//>   4:76 «s» note: in `J_s16`, which `J` makes for `s`
//> 15:32 «mask1» neon-bad-shuffle: this needs the lane `sv64`, which is not defined
//>   4:76 «s» note: in `K_s16`, which `K` makes for `s`
