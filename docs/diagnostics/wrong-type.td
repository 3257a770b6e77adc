// A value cannot be converted to the type that its place needs.
// Mend: Give a value of the type that the error names. If a library class has changed, use [your
// own library](../llvm-versions.md).
// Edit: "heavy" => 150
def Apple {
  int weight = "heavy";
}
