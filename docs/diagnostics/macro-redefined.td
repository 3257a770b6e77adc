// A macro is defined twice. The second `#define` does nothing.
// Mend: Remove one of them, or put the second inside `#ifndef`.
// Edit: #define WIDE =>
#define WIDE
#define WIDE
def A;
