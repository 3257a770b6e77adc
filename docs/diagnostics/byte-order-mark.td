// This file starts with a byte-order mark. tdlens reads on, but llvm-tblgen refuses it.
// Mend: Save the file as UTF-8 without a byte-order mark.
def A;
