// Calls that find no overload, or several. One mistake in a shared operation is one error.
include "arm_neon_incl.td"

def WIDEN : SInst<"vwiden", "(>Q).", "sUs">;
def WIDEN2 : SInst<"vwiden", "(>Q)..", "c">;
def OP_WIDEN : Op<(call "vwiden", $p0)>;
def A : SOpInst<"va", "(>Q).", "sicfh", OP_WIDEN>;
def B : SOpInst<"vb", "(>Q).", "Ui", OP_WIDEN>;
def MISSPELT : SOpInst<"vc", "(>Q).", "s", Op<(call "vwidn", $p0)>>;
def MANGLED : SOpInst<"vd", "(>Q)U", "s", Op<(call_mangled "vwiden", $p0)>>;
def SUM : SOpInst<"vsum", "...", "s", Op<(op "+", (call "vwiden", $p0), (cast "U", $p1))>>;

def SAME : SInst<"vsame", ".U", "iUi">;
def AMBIGUOUS : SOpInst<"ve", "..", "Ui", Op<(call "vsame", $p0)>>;

//> 6:19 «(call "vwiden", $p0)» neon-no-overload: no overload of `vwiden` takes `(int8x8_t)`
//>   7:35 «c» note: in `va_s8`, which `A` makes for `c`
//>   7:28 «.» note: for `$p0`, `.` keeps the base type `int8x8_t`
//>   4:40 «Us» note: candidate `vwiden_u16` needs `uint16x4_t` as operand 1, not `int8x8_t`
//>   4:39 «s» note: candidate `vwiden_s16` needs `int16x4_t` as operand 1, not `int8x8_t`
//>   5:41 «c» note: candidate `vwiden_s8` takes 2 operands, not 1
//>   note: it also arises in `va_f32`, `va_f16`, `va_s32` and 1 more
//> 14:46 «(call "vsame", $p0)» neon-no-overload: more than one overload of `vsame` takes `(uint32x2_t)`
//>   14:38 «Ui» note: in `ve_u32`, which `AMBIGUOUS` makes for `Ui`
//>   13:35 «Ui» note: candidate `vsame_u32` fits
//>   13:34 «i» note: candidate `vsame_s32` fits
//> 10:46 «(call_mangled "vwiden", $p0)» neon-no-overload: no overload of `vwiden` takes `(uint16x4_t)`
//>   10:39 «s» note: in `vd_s16`, which `MANGLED` makes for `s`
//>   10:34 «U» note: for `$p0`, `U` turns the base type `int16x4_t` into `uint16x4_t`
//>   4:39 «s» note: candidate `vwiden_s16` needs `int16x4_t` as operand 1, not `uint16x4_t`
//>   4:40 «Us» note: candidate `vwiden_u16` is not named `vwiden_s16`
//>   5:41 «c» note: candidate `vwiden_s8` is not named `vwiden_s16`
//> 9:53 «"vwidn"» neon-no-overload: no intrinsic is named `vwidn`; did you mean `vwiden`?
//>   9:40 «s» note: in `vc_s16`, which `MISSPELT` makes for `s`
//> 11:42 «(op "+", (call "vwiden", $p0), (cast "U", $p1))» neon-type-mismatch: `+` needs operands of one type, given `int32x4_t` and `uint16x4_t`
//>   11:35 «s» note: in `vsum_s16`, which `SUM` makes for `s`
//>   4:30 «(>Q)» note: for the result of `vwiden_s16`, `(>Q)` turns the base type `int16x4_t` into `int32x4_t`
//>   11:73 «(cast "U", $p1)» note: this gives `uint16x4_t`
