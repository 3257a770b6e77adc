// Operations that are too deep, or whose C grows without bound.
include "arm_neon_incl.td"

defvar leaf = (op "-", $p0);
def DEEP : SOpInst<"vdeep", "..", "s", Op<!foldl(leaf, !range(200), all, n, (op "-", all))>>;
def SHARED : SOpInst<"vshared", "..", "s",
                     Op<!foldl(leaf, !range(16), all, n, (op "+", all, all))>>;
def COPIED : SOpInst<"vcopied", "1.", "Qc",
                     Op<!foldl(leaf, !range(12), all, n, (dup (cast "int8_t", all)))>>;

//> 9:58 «(dup (cast "int8_t", all))» limit-reached: this operation makes too much C
//>   8:40 «Qc» note: in `vcopiedq_s8`, which `COPIED` makes for `Qc`
//> 5:77 «(op "-", all)» limit-reached: an operation may be at most 100 deep
//>   5:36 «s» note: in `vdeep_s16`, which `DEEP` makes for `s`
//> 4:15 «(op "-", $p0)» limit-reached: this operation makes too much C
//>   6:40 «s» note: in `vshared_s16`, which `SHARED` makes for `s`
