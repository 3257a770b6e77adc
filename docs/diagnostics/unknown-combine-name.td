// A name in `apply`, in `GITypeOf` or in C++ must be one that the rule matches or defines.
// Mend: Spell the name as `match` does.
// Edit: ${sr} => ${src}
include "combine.inc"

def rule : GICombineRule<
  (defs root:$d), (match (G_FREEZE $d, $src)), (apply [{ simplify(${sr}); }])>;
def Combiner : GICombiner<"Combiner", [rule]>;
