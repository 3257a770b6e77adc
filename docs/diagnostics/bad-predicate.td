// A fragment's predicate cannot be generated from its settings, or has no node to test.
// Mend: Set only the fields that suit one kind of node: a load, a store or an atomic.
// Edit: IsStore => IsUnindexed
include "toy.inc"

def odd_load : PatFrag<(ops node:$p), (ld node:$p)> {
  let IsLoad = true;
  let IsStore = true;
}
def : Pat<(i32 (odd_load GPR:$p)), (ONE $p)>;
