// Matching starts at the root, and goes only from an input to the instruction that defines it.
// Likewise, `apply` builds only what the root's replacement depends on.
// Mend: Make the last user the root, or look for users in C++.
// Edit: , (G_FABS $user, $d) => , [{ return onlyFeedsAbs(${d}); }]
include "combine.inc"

def rule : GICombineRule<
  (defs root:$d), (match (G_FNEG $d, $x), (G_FABS $user, $d)), (apply (COPY $d, $x))>;
def Combiner : GICombiner<"Combiner", [rule]>;
