// This file has no statement, and includes none. It may not have been saved yet, or all of it may
// wait for a macro that `-D` has to define.
#ifdef WIDE
def A;
#endif
