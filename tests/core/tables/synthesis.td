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
