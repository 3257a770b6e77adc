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
