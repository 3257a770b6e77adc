// This file has no statement, and includes none. It may not have been saved yet, or all of it may
// wait for a macro that `-D` has to define.
// Mend: Save the file, or define the macro: `-D` on the command line, and **Include paths and
// macros** in the explorer.
#ifdef WIDE
def A;
#endif
