// What the reference writes without a word, though it is wrong.
include "arm_neon_incl.td"

let BigEndianSafe = true in {
  def NO_TYPE : SOpInst<"vnibble", "<.", "c", Op<(cast "X", $p0)>>;
  def SPARE : SOpInst<"vspare", "..()I", "iQ", Op<(op "+", $p0, $p0, $p0)>>;
  def NO_OPERANDS : SInst<"vread", "1", "i">;
  def TWICE : SInst<"vtwice", "..", "QUiUQi">;
  def CHECK : SInst<"vcheck_n", "..I", "i", [ImmCheck<0, ImmCheck0_1>]>;
  def CIRCLE : SOpInst<"vcircle", "..", "si", Op<(call "vcircle", $p0)>>;
}

//> 9:46 «ImmCheck<0, ImmCheck0_1>» neon-bad-check: this checks operand 0 of the builtin, which is not an immediate
//>   9:41 «i» note: in `vcheck_n_s32`, which `CHECK` makes for `i`
//> 7:36 «"1"» neon-invalid-c: a builtin that returns a scalar needs a parameter, or its call is cut short
//>   7:42 «i» note: in `vread_s32`, which `NO_OPERANDS` makes for `i`
//> 5:37 «<» neon-invalid-c: `<` turns the base type `int8x8_t` into `int4x16_t`, but C has no such type
//>   5:43 «c» note: in `vnibble_s8`, which `NO_TYPE` makes for `c`
//> 6:44 «Q» neon-ignored: `Q` is ignored, because no small letter follows to end the type
//> 6:36 «()I» neon-ignored: an empty group ends the prototype, so this is ignored
//> 8:21 «"vtwice"» neon-invalid-c: `vtwiceq_u32` is defined twice
//>   8:41 «UQi» note: in `vtwiceq_u32`, which `TWICE` makes for `UQi`
//>   8:38 «QUi» note: this makes it too
//> 5:56 «"X"» neon-invalid-c: this is read as `int0_t`, but C has no such type
//>   5:43 «c» note: in `vnibble_s8`, which `NO_TYPE` makes for `c`
//> 6:70 «$p0» neon-ignored: `op` takes an operator and one or two values, so this is ignored
//>   6:43 «i» note: in `vspare_s32`, which `SPARE` makes for `i`
//> 10:7 «CIRCLE» neon-ignored: `vcircle_s32` is left out of the header, because its call of `vcircle_s32` leads round in a circle
//>   10:43 «i» note: in `vcircle_s32`, which `CIRCLE` makes for `i`
//>   note: it also arises in `vcircle_s16`
//> #define vcheck_n_s32(__p0, __p1) __extension__ ({ \
//>   int32x2_t __ret; \
//>   int32x2_t __s0 = __p0; \
//>   __ret = __builtin_bit_cast(int32x2_t, __builtin_neon_vcheck_n_v(__builtin_bit_cast(int8x8_t, __s0), __p1, 2)); \
//>   __ret; \
//> })
//> __ai __attribute__((target("neon"))) int4x16_t vnibble_s8(int8x8_t __p0) {
//>   int4x16_t __ret;
//>   __ret = (int0_t)(__p0);
//>   return __ret;
//> }
//> __ai __attribute__((target("neon"))) int32_t vread_s32() {
//>   int32_t __ret;
//>   __ret = __builtin_bit_cast(int32_t, __builtin_neon_vread_s3));
//>   return __ret;
//> }
//> __ai __attribute__((target("neon"))) int32x2_t vspare_s32(int32x2_t __p0) {
//>   int32x2_t __ret;
//>   __ret = __p0 + __p0;
//>   return __ret;
//> }
//> __ai __attribute__((target("neon"))) uint32x4_t vtwiceq_u32(uint32x4_t __p0) {
//>   uint32x4_t __ret;
//>   __ret = __builtin_bit_cast(uint32x4_t, __builtin_neon_vtwiceq_v(__builtin_bit_cast(int8x16_t, __p0), 50));
//>   return __ret;
//> }
//> __ai __attribute__((target("neon"))) uint32x4_t vtwiceq_u32(uint32x4_t __p0) {
//>   uint32x4_t __ret;
//>   __ret = __builtin_bit_cast(uint32x4_t, __builtin_neon_vtwiceq_v(__builtin_bit_cast(int8x16_t, __p0), 50));
//>   return __ret;
//> }
