// Another pattern matches the very same DAGs, is on whenever this one is, and is tried first.
// `AddedComplexity` changes the order.
include "toy.inc"

def HasAbs : Predicate<"ST->hasAbs()">;
def : Pat<(abs GPR:$a), (TWO $a, $a)>;
def : Pat<(abs GPR:$a), (ONE $a)>, Requires<[HasAbs]>;
