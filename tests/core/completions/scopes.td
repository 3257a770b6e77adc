// None of the text after this line has been read, and little of it parses.

//? multiclass M<int zArg> { defvar zVar = 1; foreach zLoop = [1] in def A { int zField = z|
//? multiclass M<int zArg> { foreach zLoop = [1] in def A; def B { int x = z|
//? multiclass M<int zArg> { def zPart; } def zWhole; def zPasted#1; defvar x = z|
//? if 1 then { defvar zThen = 1; } else { defvar zElse = z|
//? class Zed<int zArg> : Lost<(a [ def B : Z|
//? class Zed<int zArg> { bits<2> zBits = {0, 1}; int x = z|
//? } ) > ; def zed; defvar x = z|
//? def zed; // z|
//? def zed; /* z|
//? def zed; defvar x = "z|
//? def zed; defvar x = [{ z|

//> multiclass M<int zArg> { defvar zVar = 1; foreach zLoop = [1] in def A { int zField = z| replacing 1
//>   zArg int
//>   zVar
//>   zLoop
//>   zField int
//> multiclass M<int zArg> { foreach zLoop = [1] in def A; def B { int x = z| replacing 1
//>   zArg int
//> multiclass M<int zArg> { def zPart; } def zWhole; def zPasted#1; defvar x = z| replacing 1
//>   zWhole
//> if 1 then { defvar zThen = 1; } else { defvar zElse = z| replacing 1
//>   zElse
//> class Zed<int zArg> : Lost<(a [ def B : Z| replacing 1
//>   Zed
//> class Zed<int zArg> { bits<2> zBits = {0, 1}; int x = z| replacing 1
//>   zArg int
//>   zBits bits<2>
//>   Zed
//> } ) > ; def zed; defvar x = z| replacing 1
//>   zed
//> def zed; // z| replacing 0
//> def zed; /* z| replacing 0
//> def zed; defvar x = "z| replacing 0
//> def zed; defvar x = [{ z| replacing 0
