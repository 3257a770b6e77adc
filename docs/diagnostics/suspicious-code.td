// C++ in `match` does not return, or C++ has a `$` that starts no `${name}`.
// Mend: Return whether the rule matches, and write each name as `${name}`.
// Edit: isSafe => return isSafe
include "combine.inc"

def rule : GICombineRule<
  (defs root:$d), (match (G_FREEZE $d, $x), [{ isSafe(${x}); }]), (apply (COPY $d, $x))>;
def Combiner : GICombiner<"Combiner", [rule]>;
