// Each operation, and the order and numbering that calls bring about.
include "arm_neon_incl.td"

def splat;
let BigEndianSafe = true in {
  def CASTS : SOpInst<"vcasts", "U.Q", "s",
                      Op<(cast "R", (bitcast "D", "H", "32", "8", "S", $p1, "U", (op "~", $p0)))>>;
  def DUPS : SOpInst<"vdups", ".1", "i",
                     LOp<[(save_temp $one, (dup_typed "int32x2_t", (literal "int32_t", "1"))),
                          (op "+", (dup_typed $one, $p0), (splat (dup $p0), $p0))]>>;
}
def ZMACRO : SInst<"vz_lane", "..I", "i">;
def CALLER : SOpInst<"va_high_lane", "..I", "i", Op<(call_mangled "vz_lane", $p0, $p1)>>;
def OUTER : SOpInst<"va_outer_lane", "..I", "i",
                    Op<(call (name_replace "outer", "high"), $p0, $p1)>>;

//> __ai __attribute__((target("neon"))) uint16x4_t vcasts_s16(int16x4_t __p0, int16x8_t __p1) {
//>   uint16x4_t __ret;
//>   __ret = (uint16x4_t)(__builtin_bit_cast(uint16x8_t, ~__p0));
//>   return __ret;
//> }
//> __ai __attribute__((target("neon"))) int32x2_t vdups_s32(int32_t __p0) {
//>   int32x2_t __ret;
//>   int32x2_t __one = (int32x2_t) {1, 1};
//>   __ret = (int32x2_t) {__p0, __p0} + __builtin_shufflevector((int32x2_t) {__p0, __p0}, (int32x2_t) {__p0, __p0}, __p0, __p0);
//>   return __ret;
//> }
//> #ifdef __LITTLE_ENDIAN__
//> #define vz_lane_s32(__p0, __p1) __extension__ ({ \
//>   int32x2_t __ret; \
//>   int32x2_t __s0 = __p0; \
//>   __ret = __builtin_bit_cast(int32x2_t, __builtin_neon_vz_lane_v(__builtin_bit_cast(int8x8_t, __s0), __p1, 2)); \
//>   __ret; \
//> })
//> #else
//> #define vz_lane_s32(__p0, __p1) __extension__ ({ \
//>   int32x2_t __ret; \
//>   int32x2_t __s0 = __p0; \
//>   int32x2_t __rev0;  __rev0 = __builtin_shufflevector(__s0, __s0, __lane_reverse_64_32); \
//>   __ret = __builtin_bit_cast(int32x2_t, __builtin_neon_vz_lane_v(__builtin_bit_cast(int8x8_t, __rev0), __p1, 2)); \
//>   __ret = __builtin_shufflevector(__ret, __ret, __lane_reverse_64_32); \
//>   __ret; \
//> })
//> #define __noswap_vz_lane_s32(__p0, __p1) __extension__ ({ \
//>   int32x2_t __ret; \
//>   int32x2_t __s0 = __p0; \
//>   __ret = __builtin_bit_cast(int32x2_t, __builtin_neon_vz_lane_v(__builtin_bit_cast(int8x8_t, __s0), __p1, 2)); \
//>   __ret; \
//> })
//> #endif
//>
//> #ifdef __LITTLE_ENDIAN__
//> #define va_high_lane_s32(__p0_0, __p1_0) __extension__ ({ \
//>   int32x2_t __ret_0; \
//>   int32x2_t __s0_0 = __p0_0; \
//>   __ret_0 = vz_lane_s32(__s0_0, __p1_0); \
//>   __ret_0; \
//> })
//> #else
//> #define va_high_lane_s32(__p0_1, __p1_1) __extension__ ({ \
//>   int32x2_t __ret_1; \
//>   int32x2_t __s0_1 = __p0_1; \
//>   int32x2_t __rev0_1;  __rev0_1 = __builtin_shufflevector(__s0_1, __s0_1, __lane_reverse_64_32); \
//>   __ret_1 = __noswap_vz_lane_s32(__rev0_1, __p1_1); \
//>   __ret_1 = __builtin_shufflevector(__ret_1, __ret_1, __lane_reverse_64_32); \
//>   __ret_1; \
//> })
//> #define __noswap_va_high_lane_s32(__p0_2, __p1_2) __extension__ ({ \
//>   int32x2_t __ret_2; \
//>   int32x2_t __s0_2 = __p0_2; \
//>   __ret_2 = __noswap_vz_lane_s32(__s0_2, __p1_2); \
//>   __ret_2; \
//> })
//> #endif
//>
//> #ifdef __LITTLE_ENDIAN__
//> #define va_outer_lane_s32(__p0_3, __p1_3) __extension__ ({ \
//>   int32x2_t __ret_3; \
//>   int32x2_t __s0_3 = __p0_3; \
//>   __ret_3 = va_high_lane_s32(__s0_3, __p1_3); \
//>   __ret_3; \
//> })
//> #else
//> #define va_outer_lane_s32(__p0_4, __p1_4) __extension__ ({ \
//>   int32x2_t __ret_4; \
//>   int32x2_t __s0_4 = __p0_4; \
//>   int32x2_t __rev0_4;  __rev0_4 = __builtin_shufflevector(__s0_4, __s0_4, __lane_reverse_64_32); \
//>   __ret_4 = __noswap_va_high_lane_s32(__rev0_4, __p1_4); \
//>   __ret_4 = __builtin_shufflevector(__ret_4, __ret_4, __lane_reverse_64_32); \
//>   __ret_4; \
//> })
//> #endif
