// No record, field, variable or template parameter has this name here. A record must be defined
// before it is used.
// Mend: Check the spelling and the order of includes. A name from another release of LLVM needs
// [that release's library](../llvm-versions.md).
// Edit: Aple => Apple
def Apple;
def Basket {
  dag contents = (Aple);
}
