include "toy.td"

def Big : HwMode<[]>;
def Word : ValueTypeByHwMode<[DefaultMode, Big], [i32, i64]>;
// It overlaps GPR, and the common part is a class of its own.
def Mixed : RegisterClass<"Toy", [Word], 32, (add R0, R1, FLAGS)> {
  let RegInfos = RegInfoByHwMode<[DefaultMode, Big], [RegInfo<32, 32, 32>, RegInfo<64, 64, 64>]>;
}
def Pairs : RegisterTuples<[low, high], [(decimate GPR, 2), (decimate (shl GPR, 1), 2)]>;
// X0 has no sub-registers, and only one pair starts in Mixed.
def Paired : RegisterClass<"Toy", [v2i32], 64, (add Pairs, X0)>;

//> static const MVT::SimpleValueType VTLists[] = {
//>   /* 0 */ MVT::i32, MVT::Other,
//>   /* 2 */ MVT::i64, MVT::Other,
//>   /* 4 */ MVT::f32, MVT::f64, MVT::Other,
//>   /* 7 */ MVT::v4i32, MVT::v2i64, MVT::v4f32, MVT::v2i32, MVT::Other,
//> };
//>
//> static const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {
//>   // Mode = 0 (Default)
//>   { 32, 32, 32, /*VTLists+*/0 },    // GPR
//>   { 32, 32, 32, /*VTLists+*/0 },    // Mixed
//>   { 32, 32, 32, /*VTLists+*/0 },    // GPR_and_Mixed
//>   { 32, 32, 32, /*VTLists+*/0 },    // CCR
//>   { 32, 32, 64, /*VTLists+*/4 },    // FPR
//>   { 64, 64, 64, /*VTLists+*/2 },    // WIDE
//>   { 64, 64, 64, /*VTLists+*/10 },    // Paired
//>   { 64, 64, 64, /*VTLists+*/10 },    // Paired_with_high
//>   { 64, 64, 64, /*VTLists+*/10 },    // Paired_and_WIDE
//>   { 64, 64, 64, /*VTLists+*/10 },    // Paired_with_high_with_high_in_Mixed
//>   { 128, 128, 128, /*VTLists+*/7 },    // VEC
//>   // Mode = 1 (Big)
//>   { 32, 32, 32, /*VTLists+*/0 },    // GPR
//>   { 64, 64, 64, /*VTLists+*/2 },    // Mixed
//>   { 32, 32, 32, /*VTLists+*/2 },    // GPR_and_Mixed
//>   { 32, 32, 32, /*VTLists+*/0 },    // CCR
//>   { 32, 32, 64, /*VTLists+*/4 },    // FPR
//>   { 64, 64, 64, /*VTLists+*/2 },    // WIDE
//>   { 64, 64, 64, /*VTLists+*/10 },    // Paired
//>   { 64, 64, 64, /*VTLists+*/10 },    // Paired_with_high
//>   { 64, 64, 64, /*VTLists+*/10 },    // Paired_and_WIDE
//>   { 64, 64, 64, /*VTLists+*/10 },    // Paired_with_high_with_high_in_Mixed
//>   { 128, 128, 128, /*VTLists+*/7 },    // VEC
//> };
//> GPR_and_Mixed: 2 of GPR, index -, in Mixed; types of Mixed
//> Paired_with_high: 2 of Paired, index high, in -; types of Paired
//> Paired_and_WIDE: 1 of Paired, index -, in WIDE; types of Paired
//> Paired_with_high_with_high_in_Mixed: 1 of Paired_with_high, index high, in Mixed; types of Paired
