include "toy.td"

def f24 : VTFP<24>;
def v2f24 : VTVec<2, f24>;
def lost : ValueType<8> { let isVector = true; }
def noFields : ValueType<8> { let isRISCVVecTuple = true; }

//> 3:5 bad-field: LLVM IR has no floating-point type of the size of `f24`
//> 4:5 bad-field: LLVM IR has no floating-point type of the size of `f24`
//> 5:5 bad-field: `lost` leaves `ElementType` unset
//> 6:5 bad-field: a tuple needs a positive `NF`
