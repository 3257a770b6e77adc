// Mistakes in the fields of a definition. Calls of a broken one fail in silence.
include "arm_neon_incl.td"

def TYPES : SInst<"vtypes", "..", "sXiz">;
def OPEN : SInst<"vopen", ".(>Q", "s">;
def ACCENT : SInst<"vaccent", ".é", "s">;
def MANY : SInst<"vmany", "............", "s">;
def NO_WIDTH : SInst<"vnone", "(<<<<)1", "cs">;
def WIDE_SCALAR : SInst<"vwide", "11", "SPk">;
def UNSET : SInst<"vunset", ?, "s">;
def NO_OPERATION : Inst<"vno", "..", "s", ?>;
def NO_CHECK : SInst<"vcheck", "..I", "s", [?]>;
def CONTEXT : SInst<"vcontext", "..I", "s", [ImmCheck<1, ImmCheckLaneIndex, 2>]>;
def CALLER : SOpInst<"vcaller", "..", "i", Op<(call "vopen", $p0)>>;

multiclass Pair<string types> {
  def _A : SInst<NAME#"a", "..", types>;
  def _B : SInst<NAME#"b", "..", "Q"#types>;
}
defm PAIR : Pair<"x">;

//> 6:33 «é» neon-bad-letter: `é` is not a prototype modifier; those are `.vSUFPBpVI><Qq1234*c!`
//> 13:46 «ImmCheck<1, ImmCheckLaneIndex, 2>» bad-field: this check takes its range from `$p2`, but there is no such parameter
//>   13:41 «s» note: in `vcontext_s16`, which `CONTEXT` makes for `s`
//> 7:39 «.» limit-reached: an intrinsic may have at most 10 parameters
//> 12:45 «?» bad-field: `ImmChecks` must hold only records
//> 11:43 «?» bad-field: `Operation` of `NO_OPERATION` must be a record
//> 8:32 «(<<<<)» neon-bad-type: `(<<<<)` turns the base type `int8x8_t` into `int0x0_t`, whose elements have no width that can be counted
//>   8:43 «c» note: in `vnone_s8`, which `NO_WIDTH` makes for `c`
//> 8:32 «(<<<<)» neon-invalid-c: `(<<<<)` turns the base type `int16x4_t` into `int1x64_t`, but C has no such type
//>   8:44 «s» note: in `vnone_s16`, which `NO_WIDTH` makes for `s`
//> 5:29 «(>Q» neon-bad-letter: this group of modifiers has no `)`
//> 20:19 «x» neon-bad-letter: `x` is not a letter of a type; those are `QHSUPcsilkhfdbm`
//>   17:7 «_A» note: it arises in `PAIR_A`
//>   20:13 «Pair<"x">» note: in this use of `Pair`
//> 18:34 «"Q"#types» neon-bad-letter: `x` is not a letter of a type; those are `QHSUPcsilkhfdbm`
//>   note: it arises in `PAIR_B`
//>   20:13 «Pair<"x">» note: in this use of `Pair`
//> 4:37 «X» neon-bad-letter: `X` is not a letter of a type; those are `QHSUPcsilkhfdbm`
//> 10:29 «?» bad-field: `Prototype` of `UNSET` must be a string
//> 9:25 «"vwide"» neon-bad-name: a name has no letter for a scalar of 128 bits
//>   9:41 «SPk» note: in `vwide`, which `WIDE_SCALAR` makes for `SPk`
