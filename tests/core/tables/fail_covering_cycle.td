include "toy.td"

def whole : SubRegIndex<64> { let CoveringSubRegIndices = [low, whole]; }

//> 3:5 bad-sub-register: `whole` is covered by indices that it helps to cover, or they are nested too deeply
