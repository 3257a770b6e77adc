// A macro is defined twice. The second `#define` does nothing.
#define WIDE
#define WIDE
