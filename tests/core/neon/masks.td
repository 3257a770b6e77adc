// Each operator of a shuffle's mask.
include "arm_neon_incl.td"

def sub;
def and;
def shl;
def trunc;
def sequence;
class Shuffle<string name, string prototype, dag mask>
    : SOpInst<name, prototype, "c", Op<(shuffle $p0, $p1, mask)>> {
  let BigEndianSafe = true;
}
def : Shuffle<"vzip", "...", (highhalf (interleave mask0, mask1))>;
def : Shuffle<"vjoin", "Q..", (add mask1, mask0, sv0)>;
def : Shuffle<"vrev", "...", (rev 32, (rotr (rotl mask0, 3), -10))>;
def : Shuffle<"vodd", "...", (sub (add sv0, [mask0, mask1]), (decimate (add mask0, mask1), 2))>;
def : Shuffle<"vext", "...", (trunc (shl (add mask0, mask1), 3), 8)>;
def : Shuffle<"vdown", "...", (and (sequence "sv%u", 15, 0), (sequence "sv%u", 0, 15, 2))>;

//> __ai __attribute__((target("neon"))) int8x8_t vdown_s8(int8x8_t __p0, int8x8_t __p1) {
//>   int8x8_t __ret;
//>   __ret = __builtin_shufflevector(__p0, __p1, 14, 12, 10, 8, 6, 4, 2, 0);
//>   return __ret;
//> }
//> __ai __attribute__((target("neon"))) int8x8_t vext_s8(int8x8_t __p0, int8x8_t __p1) {
//>   int8x8_t __ret;
//>   __ret = __builtin_shufflevector(__p0, __p1, 3, 4, 5, 6, 7, 8, 9, 10);
//>   return __ret;
//> }
//> __ai __attribute__((target("neon"))) int8x16_t vjoin_s8(int8x8_t __p0, int8x8_t __p1) {
//>   int8x16_t __ret;
//>   __ret = __builtin_shufflevector(__p0, __p1, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7);
//>   return __ret;
//> }
//> __ai __attribute__((target("neon"))) int8x8_t vodd_s8(int8x8_t __p0, int8x8_t __p1) {
//>   int8x8_t __ret;
//>   __ret = __builtin_shufflevector(__p0, __p1, 1, 3, 5, 7, 9, 11, 13, 15);
//>   return __ret;
//> }
//> __ai __attribute__((target("neon"))) int8x8_t vrev_s8(int8x8_t __p0, int8x8_t __p1) {
//>   int8x8_t __ret;
//>   __ret = __builtin_shufflevector(__p0, __p1, 0, 7, 6, 5, 4, 3, 2, 1);
//>   return __ret;
//> }
//> __ai __attribute__((target("neon"))) int8x8_t vzip_s8(int8x8_t __p0, int8x8_t __p1) {
//>   int8x8_t __ret;
//>   __ret = __builtin_shufflevector(__p0, __p1, 4, 12, 5, 13, 6, 14, 7, 15);
//>   return __ret;
//> }
