// Calls that find no overload, or several. One mistake in a shared operation is one error.
include "arm_neon_incl.td"

def WIDEN : SInst<"vwiden", "(>Q).", "sUs">;
def WIDEN2 : SInst<"vwiden", "(>Q)..", "c">;
def OP_WIDEN : Op<(call "vwiden", $p0)>;
def A : SOpInst<"va", "(>Q).", "silfd", OP_WIDEN>;
def B : SOpInst<"vb", "(>Q).", "Ui", OP_WIDEN>;
def MISSPELT : SOpInst<"vc", "(>Q).", "s", Op<(call "vwidn", $p0)>>;
def MANGLED : SOpInst<"vd", "(>Q)U", "s", Op<(call_mangled "vwiden", $p0)>>;
def SUM : SOpInst<"vsum", "...", "s", Op<(op "+", (call "vwiden", $p0), (cast "U", $p1))>>;

def SAME : SInst<"vsame", ".U", "iUi">;
def AMBIGUOUS : SOpInst<"ve", "..", "Ui", Op<(call "vsame", $p0)>>;
