include "toy.td"

def f24 : VTFP<24>;
def tokens : VTVec<2, token>;
def lost : ValueType<8> { let isVector = true; }
def noFields : ValueType<8> { let isRISCVVecTuple = true; }

//> 3:5 bad-field: `f24` is neither an integer nor a floating-point type of LLVM IR
//> 4:5 bad-field: `token` is neither an integer nor a floating-point type of LLVM IR
//> 5:5 bad-field: `lost` leaves `ElementType` unset
//> 6:5 bad-field: a tuple needs a positive `NF`
