#endif
#ifdef
#else
#else
#endif
#define A 1
#ifndef B
def Kept;

//> 1:1 «#endif» bad-directive: this `#endif` has no `#ifdef` or `#ifndef`
//> 2:7 «» bad-directive: expected a macro name
//> 4:1 «#else» bad-directive: this is a second `#else`
//>   3:1 «#else» note: the first is here
//> 6:11 «1» bad-directive: only a comment may follow this `#define`
//> 7:1 «#ifndef» bad-directive: this conditional has no `#endif` in its file
//> kept: Kept
