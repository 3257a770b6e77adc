// Patterns need one record that derives from `Target`, and a register class. `tdlens check` does
// not ask for them.
// Command: patterns
include "llvm/Target/Target.td"
