// A pattern is an instruction, an intrinsic, a fragment, a builtin or C++, and each has its place.
// `apply` is either all C++ or all instructions.
// Mend: Do all of `apply` in C++, or none of it.
// Edit: , [{ note(${d}); }] =>
include "combine.inc"

def rule : GICombineRule<
  (defs root:$d), (match (G_FREEZE $d, $x)), (apply (COPY $d, $x), [{ note(${d}); }])>;
def Combiner : GICombiner<"Combiner", [rule]>;
