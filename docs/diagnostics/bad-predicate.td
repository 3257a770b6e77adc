// A fragment's predicate cannot be generated from its settings, or has no node to test.
include "toy.inc"

def odd_load : PatFrag<(ops node:$p), (ld node:$p)> {
  let IsLoad = true;
  let IsStore = true;
}
def : Pat<(i32 (odd_load GPR:$p)), (ONE $p)>;
