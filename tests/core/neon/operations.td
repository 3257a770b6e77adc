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
