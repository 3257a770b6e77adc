// Operations that are too deep, or whose C grows without bound.
include "arm_neon_incl.td"

defvar leaf = (op "-", $p0);
def DEEP : SOpInst<"vdeep", "..", "s", Op<!foldl(leaf, !range(200), all, n, (op "-", all))>>;
def SHARED : SOpInst<"vshared", "..", "s",
                     Op<!foldl(leaf, !range(16), all, n, (op "+", all, all))>>;
def COPIED : SOpInst<"vcopied", "1.", "Qc",
                     Op<!foldl(leaf, !range(12), all, n, (dup (cast "int8_t", all)))>>;
