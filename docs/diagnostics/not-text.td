// A source file must be text. `utf-16.inc` is saved as UTF-16; save it as UTF-8.
include "utf-16.inc"
