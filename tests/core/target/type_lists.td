include "toy.td"

def Wide : HwMode<[]>;
def Word : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;
def OnlyWide : ValueTypeByHwMode<[Wide], [i128]>;
// A list that ends another shares its place.
def Tail : RegisterClass<"Toy", [f64], 64, (add F0)>;
def Modal : RegisterClass<"Toy", [f16, Word, OnlyWide], 64, (add R0)>;

//> Tail: F0
//> Modal: R0
//> static const MVT::SimpleValueType VTLists[] = {
//>   /* 0 */ MVT::f16, MVT::i32, MVT::Other,
//>   /* 3 */ MVT::i64, MVT::Other,
//>   /* 5 */ MVT::f16, MVT::i64, MVT::i128, MVT::Other,
//>   /* 9 */ MVT::f32, MVT::f64, MVT::Other,
//>   /* 12 */ MVT::v4i32, MVT::v2i64, MVT::v4f32, MVT::v2i32, MVT::Other,
//> };
