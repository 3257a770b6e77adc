// Patterns need one record that derives from `Target`, and a register class. `tdlens check` does
// not ask for them.
// Command: patterns
// Mend: Give the top-level file, such as `Foo.td`, not one that it includes.
include "llvm/Target/Target.td"
