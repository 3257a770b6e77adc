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
def CALLER : SOpInst<"vcaller", "..", "i", Op<(call "vopen", $p0)>>;

multiclass Pair<string types> {
  def _A : SInst<NAME#"a", "..", types>;
  def _B : SInst<NAME#"b", "..", "Q"#types>;
}
defm PAIR : Pair<"x">;
