// How types go into names and guards.
include "arm_neon_incl.td"

def A : SInst<"va_lane_x2", "..", "QUsHcPl">;
def B : IInst<"vb_n", "..1", "UcQPsh">;
def C : SInst<"vc", "11", "ScSQf">;
def D : VInst<"vd_", "..V", "Qm">;
let TargetGuard = "bf16", ArchGuard = "defined(X)" in
def E : WInst<"ve", "2(c*!)2I", "bm", [ImmCheck<4, ImmCheckLaneIndex, 1>]>;
def F : NoTestOpInst<"vf", "..", "cQi", Op<(bitcast "R", $p0)>> {
  let CartesianProductWith = "cUsQf";
  let BigEndianSafe = true;
}
def G : SOpInst<"vg", "..", "l", OP_UNAVAILABLE>;

//> #ifdef __LITTLE_ENDIAN__
//> __ai __attribute__((target("neon"))) int8x16_t va_lane_s8_x2(int8x16_t __p0) {
//>   int8x16_t __ret;
//>   __ret = __builtin_bit_cast(int8x16_t, __builtin_neon_va_lane_x2_v(__builtin_bit_cast(int8x16_t, __p0), 32));
//>   return __ret;
//> }
//> #else
//> __ai __attribute__((target("neon"))) int8x16_t va_lane_s8_x2(int8x16_t __p0) {
//>   int8x16_t __ret;
//>   int8x16_t __rev0;  __rev0 = __builtin_shufflevector(__p0, __p0, __lane_reverse_128_8);
//>   __ret = __builtin_bit_cast(int8x16_t, __builtin_neon_va_lane_x2_v(__builtin_bit_cast(int8x16_t, __rev0), 32));
//>   __ret = __builtin_shufflevector(__ret, __ret, __lane_reverse_128_8);
//>   return __ret;
//> }
//> #endif
//>
//> __ai __attribute__((target("neon"))) poly64x1_t va_lane_p64_x2(poly64x1_t __p0) {
//>   poly64x1_t __ret;
//>   __ret = __builtin_bit_cast(poly64x1_t, __builtin_neon_va_lane_x2_v(__builtin_bit_cast(int8x8_t, __p0), 6));
//>   return __ret;
//> }
//> #ifdef __LITTLE_ENDIAN__
//> __ai __attribute__((target("neon"))) uint16x8_t vaq_lane_u16_x2(uint16x8_t __p0) {
//>   uint16x8_t __ret;
//>   __ret = __builtin_bit_cast(uint16x8_t, __builtin_neon_vaq_lane_x2_v(__builtin_bit_cast(int8x16_t, __p0), 49));
//>   return __ret;
//> }
//> #else
//> __ai __attribute__((target("neon"))) uint16x8_t vaq_lane_u16_x2(uint16x8_t __p0) {
//>   uint16x8_t __ret;
//>   uint16x8_t __rev0;  __rev0 = __builtin_shufflevector(__p0, __p0, __lane_reverse_128_16);
//>   __ret = __builtin_bit_cast(uint16x8_t, __builtin_neon_vaq_lane_x2_v(__builtin_bit_cast(int8x16_t, __rev0), 49));
//>   __ret = __builtin_shufflevector(__ret, __ret, __lane_reverse_128_16);
//>   return __ret;
//> }
//> #endif
//>
//> #ifdef __LITTLE_ENDIAN__
//> __ai __attribute__((target("neon"))) poly16x8_t vbq_n_p16(poly16x8_t __p0, poly16_t __p1) {
//>   poly16x8_t __ret;
//>   __ret = __builtin_bit_cast(poly16x8_t, __builtin_neon_vbq_n_i16(__builtin_bit_cast(int16x8_t, __p0), __p1));
//>   return __ret;
//> }
//> #else
//> __ai __attribute__((target("neon"))) poly16x8_t vbq_n_p16(poly16x8_t __p0, poly16_t __p1) {
//>   poly16x8_t __ret;
//>   poly16x8_t __rev0;  __rev0 = __builtin_shufflevector(__p0, __p0, __lane_reverse_128_16);
//>   __ret = __builtin_bit_cast(poly16x8_t, __builtin_neon_vbq_n_i16(__builtin_bit_cast(int16x8_t, __rev0), __p1));
//>   __ret = __builtin_shufflevector(__ret, __ret, __lane_reverse_128_16);
//>   return __ret;
//> }
//> #endif
//>
//> #ifdef __LITTLE_ENDIAN__
//> __ai __attribute__((target("neon"))) uint8x8_t vb_n_u8(uint8x8_t __p0, uint8_t __p1) {
//>   uint8x8_t __ret;
//>   __ret = __builtin_bit_cast(uint8x8_t, __builtin_neon_vb_n_i8(__builtin_bit_cast(int8x8_t, __p0), __p1));
//>   return __ret;
//> }
//> #else
//> __ai __attribute__((target("neon"))) uint8x8_t vb_n_u8(uint8x8_t __p0, uint8_t __p1) {
//>   uint8x8_t __ret;
//>   uint8x8_t __rev0;  __rev0 = __builtin_shufflevector(__p0, __p0, __lane_reverse_64_8);
//>   __ret = __builtin_bit_cast(uint8x8_t, __builtin_neon_vb_n_i8(__builtin_bit_cast(int8x8_t, __rev0), __p1));
//>   __ret = __builtin_shufflevector(__ret, __ret, __lane_reverse_64_8);
//>   return __ret;
//> }
//> #endif
//>
//> #ifdef __LITTLE_ENDIAN__
//> #define vb_n_f16(__p0, __p1) __extension__ ({ \
//>   float16x4_t __ret; \
//>   float16x4_t __s0 = __p0; \
//>   float16_t __s1 = __p1; \
//>   __ret = __builtin_bit_cast(float16x4_t, __builtin_neon_vb_n_f16(__builtin_bit_cast(int8x8_t, __s0), __s1)); \
//>   __ret; \
//> })
//> #else
//> #define vb_n_f16(__p0, __p1) __extension__ ({ \
//>   float16x4_t __ret; \
//>   float16x4_t __s0 = __p0; \
//>   float16_t __s1 = __p1; \
//>   float16x4_t __rev0;  __rev0 = __builtin_shufflevector(__s0, __s0, __lane_reverse_64_16); \
//>   __ret = __builtin_bit_cast(float16x4_t, __builtin_neon_vb_n_f16(__builtin_bit_cast(int8x8_t, __rev0), __s1)); \
//>   __ret = __builtin_shufflevector(__ret, __ret, __lane_reverse_64_16); \
//>   __ret; \
//> })
//> #endif
//>
//> __ai __attribute__((target("neon"))) float32_t vcqs_f32(float32_t __p0) {
//>   float32_t __ret;
//>   __ret = __builtin_bit_cast(float32_t, __builtin_neon_vcqs_f32(__p0));
//>   return __ret;
//> }
//> __ai __attribute__((target("neon"))) int8_t vcb_s8(int8_t __p0) {
//>   int8_t __ret;
//>   __ret = __builtin_bit_cast(int8_t, __builtin_neon_vcb_s8(__p0));
//>   return __ret;
//> }
//> __ai __attribute__((target("neon"))) int32x4_t vfq_s32_f32(float32x4_t __p0) {
//>   int32x4_t __ret;
//>   __ret = __builtin_bit_cast(int32x4_t, __p0);
//>   return __ret;
//> }
//> __ai __attribute__((target("neon"))) int8x8_t vf_s8_u16(uint16x4_t __p0) {
//>   int8x8_t __ret;
//>   __ret = __builtin_bit_cast(int8x8_t, __p0);
//>   return __ret;
//> }
//> __ai __attribute__((target("neon"))) int64x1_t vg_s64(int64x1_t __p0) __attribute__((unavailable));
//> #if defined(X)
//> #ifdef __LITTLE_ENDIAN__
//> #define ve_bf16(__p0, __p1, __p2) __extension__ ({ \
//>   bfloat16x4x2_t __ret; \
//>   bfloat16x4x2_t __s1 = __p1; \
//>   __builtin_neon_ve_bf16(&__ret, __p0, __builtin_bit_cast(int8x8_t, __s1.val[0]), __builtin_bit_cast(int8x8_t, __s1.val[1]), __p2, 11); \
//>   __ret; \
//> })
//> #else
//> #define ve_bf16(__p0, __p1, __p2) __extension__ ({ \
//>   bfloat16x4x2_t __ret; \
//>   bfloat16x4x2_t __s1 = __p1; \
//>   bfloat16x4x2_t __rev1; \
//>   __rev1.val[0] = __builtin_shufflevector(__s1.val[0], __s1.val[0], __lane_reverse_64_16); \
//>   __rev1.val[1] = __builtin_shufflevector(__s1.val[1], __s1.val[1], __lane_reverse_64_16); \
//>   __builtin_neon_ve_bf16(&__ret, __p0, __builtin_bit_cast(int8x8_t, __rev1.val[0]), __builtin_bit_cast(int8x8_t, __rev1.val[1]), __p2, 11); \
//>  \
//>   __ret.val[0] = __builtin_shufflevector(__ret.val[0], __ret.val[0], __lane_reverse_64_16); \
//>   __ret.val[1] = __builtin_shufflevector(__ret.val[1], __ret.val[1], __lane_reverse_64_16); \
//>   __ret; \
//> })
//> #endif
//>
//> #endif
//> #if defined(__aarch64__)
//> #ifdef __LITTLE_ENDIAN__
//> __ai __attribute__((target("neon"))) mfloat8x16_t vdq_(mfloat8x16_t __p0, fpm_t __p1) {
//>   mfloat8x16_t __ret;
//>   __ret = __builtin_bit_cast(mfloat8x16_t, __builtin_neon_vdq_(__p0, __p1));
//>   return __ret;
//> }
//> #else
//> __ai __attribute__((target("neon"))) mfloat8x16_t vdq_(mfloat8x16_t __p0, fpm_t __p1) {
//>   mfloat8x16_t __ret;
//>   mfloat8x16_t __rev0;  __rev0 = __builtin_shufflevector(__p0, __p0, __lane_reverse_128_8);
//>   __ret = __builtin_bit_cast(mfloat8x16_t, __builtin_neon_vdq_(__rev0, __p1));
//>   __ret = __builtin_shufflevector(__ret, __ret, __lane_reverse_128_8);
//>   return __ret;
//> }
//> #endif
//>
//> #endif
//> #if defined(__aarch64__) && (defined(X))
//> #ifdef __LITTLE_ENDIAN__
//> #define ve_mf8(__p0, __p1, __p2) __extension__ ({ \
//>   mfloat8x8x2_t __ret; \
//>   mfloat8x8x2_t __s1 = __p1; \
//>   __builtin_neon_ve_mf8(&__ret, __p0, __builtin_bit_cast(int8x8_t, __s1.val[0]), __builtin_bit_cast(int8x8_t, __s1.val[1]), __p2, 12); \
//>   __ret; \
//> })
//> #else
//> #define ve_mf8(__p0, __p1, __p2) __extension__ ({ \
//>   mfloat8x8x2_t __ret; \
//>   mfloat8x8x2_t __s1 = __p1; \
//>   mfloat8x8x2_t __rev1; \
//>   __rev1.val[0] = __builtin_shufflevector(__s1.val[0], __s1.val[0], __lane_reverse_64_8); \
//>   __rev1.val[1] = __builtin_shufflevector(__s1.val[1], __s1.val[1], __lane_reverse_64_8); \
//>   __builtin_neon_ve_mf8(&__ret, __p0, __builtin_bit_cast(int8x8_t, __rev1.val[0]), __builtin_bit_cast(int8x8_t, __rev1.val[1]), __p2, 12); \
//>  \
//>   __ret.val[0] = __builtin_shufflevector(__ret.val[0], __ret.val[0], __lane_reverse_64_8); \
//>   __ret.val[1] = __builtin_shufflevector(__ret.val[1], __ret.val[1], __lane_reverse_64_8); \
//>   __ret; \
//> })
//> #endif
//>
//> #endif
