// backend: clang-tblgen -gen-arm-neon
// The corrected form of neon-result-keeps-sign.td.
include "arm_neon_incl.td"

def VCLAMPU : SInst<"vclampu", "(<U)Q", "si">;
