// Another pattern matches the very same DAGs, is on whenever this one is, and is tried first.
// `AddedComplexity` changes the order.
// Mend: Raise the `AddedComplexity` of the one that should win, or give the other a predicate that
// excludes it.
// Edit: Requires<[HasAbs]>; => Requires<[HasAbs]> { let AddedComplexity = 1; }
include "toy.inc"

def HasAbs : Predicate<"ST->hasAbs()">;
def : Pat<(abs GPR:$a), (TWO $a, $a)>;
def : Pat<(abs GPR:$a), (ONE $a)>, Requires<[HasAbs]>;
