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
