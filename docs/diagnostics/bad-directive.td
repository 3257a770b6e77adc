// A preprocessor line is malformed, or has no partner.
// Mend: Pair each `#ifdef` and `#ifndef` with one `#endif`, on a line of its own.
// Edit: #endif =>
#endif
def A;
