// This file starts with a byte-order mark. tdlens reads on, but llvm-tblgen refuses it.
def A;
