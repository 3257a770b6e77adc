// tdlens knows the libraries of LLVM 19 to 22. It reads any other as it would the nearest of those,
// so errors may be false and types may be wrong. These lines stand for an older ValueTypes.td.
// Mend: [LLVM versions](../llvm-versions.md) says what may differ. Confirm any result with your own
// `llvm-tblgen`.
class ValueType<int size, int value> {
  int Size = size;
  int Value = value;
}
def iPTR : ValueType<0, 254>;
