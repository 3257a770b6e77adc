include "toy.td"

foreach i = 0...7 in def S#i : Register<"s"#i>;
class Set<dag members> : RegisterClass<"Toy", [i32], 32, members>;
def All : Set<(sequence "S%u", 0, 7)>;
def Down : Set<(sequence "S%d", 6, 1, 2)>;
def Joined : Set<(add S3, [S1, S3], Down)>;
def Less : Set<(sub All, Down, S0)>;
def Common : Set<(and Joined, Less)>;
def Shifted : Set<(shl All, 6)>;
def Cut : Set<(trunc All, 2)>;
def Left : Set<(rotl Down, 4)>;
def Right : Set<(rotr Down, 1)>;
def Thinned : Set<(decimate All, 3)>;
def Woven : Set<(interleave Cut, Down)>;
def Saved : CalleeSavedRegs<(add S7, S5)>;
def Kept : Set<(add Saved)>;
def Pairs : RegisterTuples<[low, high], [(decimate All, 2), (shl All, 5)]>;
def Paired : RegisterClass<"Toy", [untyped], 64, (add Pairs)> { let Size = 64; }

//> All: S0 S1 S2 S3 S4 S5 S6 S7
//> Down: S6 S4 S2
//> Joined: S3 S1 S6 S4 S2
//> Less: S1 S3 S5 S7
//> Common: S3 S1
//> Shifted: S6 S7
//> Cut: S0 S1
//> Left: S4 S2 S6
//> Right: S2 S6 S4
//> Thinned: S0 S3 S6
//> Woven: S0 S6 S1 S4 S2
//> Kept: S7 S5
//> Paired: S0_S5 S2_S6 S4_S7
//> static const MVT::SimpleValueType VTLists[] = {
//>   /* 0 */ MVT::i32, MVT::Other,
//>   /* 2 */ MVT::i64, MVT::Other,
//>   /* 4 */ MVT::f32, MVT::f64, MVT::Other,
//>   /* 7 */ MVT::v4i32, MVT::v2i64, MVT::v4f32, MVT::v2i32, MVT::Other,
//>   /* 12 */ MVT::Untyped, MVT::Other,
//> };
