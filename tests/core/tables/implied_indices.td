include "toy.td"

def third : SubRegIndex<32, 64>;
def Twos : RegisterTuples<[low, high], [(add R1), (add R2)]>;
def Threes : RegisterTuples<[low, high, third], [(add R0, R1), (add R1, R2), (add R2, R3)]>;
// R1_R2 ends one of these and starts the other, under indices that nothing declares.
def Triple : RegisterClass<"Toy", [v3i32], 32, (add Threes)>;

//> static const MVT::SimpleValueType VTLists[] = {
//>   /* 0 */ MVT::i32, MVT::Other,
//>   /* 2 */ MVT::i64, MVT::Other,
//>   /* 4 */ MVT::f32, MVT::f64, MVT::Other,
//>   /* 7 */ MVT::v4i32, MVT::v2i64, MVT::v4f32, MVT::v2i32, MVT::Other,
//>   /* 12 */ MVT::v3i32, MVT::Other,
//> };
//>
//> static const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {
//>   // Mode = 0 (Default)
//>   { 32, 32, 32, /*VTLists+*/0 },    // GPR
//>   { 32, 32, 32, /*VTLists+*/0 },    // CCR
//>   { 32, 32, 64, /*VTLists+*/4 },    // FPR
//>   { 64, 64, 64, /*VTLists+*/2 },    // WIDE
//>   { 96, 96, 32, /*VTLists+*/12 },    // Triple
//>   { 96, 96, 32, /*VTLists+*/12 },    // Triple_with_high_third
//>   { 96, 96, 32, /*VTLists+*/12 },    // Triple_with_low_high
//>   { 128, 128, 128, /*VTLists+*/7 },    // VEC
//> };
//> Triple_with_high_third: 1 of Triple, index high_third, in -; types of Triple
//> Triple_with_low_high: 1 of Triple, index low_high, in -; types of Triple
