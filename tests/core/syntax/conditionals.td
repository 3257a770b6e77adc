#define A
#ifdef A // A comment may follow.
def Taken;
  #ifndef A
    This is not TableGen, and "is never read.
    #ifdef B
    #else
    #endif
  #else
def Inner;
  #endif
#else
#define B
#endif
/* One may lead. */ #ifdef B
def Skipped;
#endif
def Pasted #define;

//> ------------- Classes -----------------
//> ------------- Defs -----------------
//> def Inner {
//> }
//> def Pasteddefine {
//> }
//> def Taken {
//> }
