include "toy.td"

def f24 : VTFP<24>;
def tokens : VTVec<2, token>;
def lost : ValueType<8> { let isVector = true; }
def noFields : ValueType<8> { let isRISCVVecTuple = true; }
