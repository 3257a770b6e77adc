// A `ComplexPattern` asks for its root and its parent among its properties.
include "toy.inc"

def addr : ComplexPattern<iPTR, 1, "selectAddr", [], [SDNPWantRoot, SDNPWantParent]>;
def : Pat<(Word (load addr:$p)), (ONE addr:$p)>;
