include "toy.td"

def whole : SubRegIndex<64> { let CoveringSubRegIndices = [low, whole]; }
