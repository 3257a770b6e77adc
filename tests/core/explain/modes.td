include "toy.td"

def Wide : HwMode<[]>;
def Word : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;
def WORD : RegisterClass<"Toy", [Word, f32], 32, (add R0)> { let Size = 64; }

def Both : Pat<(abs WORD:$a), (ANY1 $a)>;
//? why Both 0 DefaultMode
//? why Both 0 Wide
//? why-not Both 0 i32 Wide
//? replay Both

def OnlyWide : Pat<(i64 (bswap WORD:$a)), (ANY1 $a)>;
//? why OnlyWide 1 DefaultMode
//? stage OnlyWide perMode

//>
//> why Both 0 DefaultMode
//> `abs` is i32 in `DefaultMode`, because of the register class `WORD` and the type profile of `abs`
//>   #1 `$a` is in the register class `WORD`, which holds i32 or f32 in `DefaultMode`; that removes every other type
//>      register class «[Word, f32]» node «WORD:$a»
//>   #0 `abs` needs its result to have the same type as `$a`; that leaves only i32 or f32
//>      type profile «SDTCisSameAs<0, 1>» operator «abs»
//>   #0 `abs` needs its result to be an integer; that removes f32, leaving i32
//>      type profile «SDTCisInt<0>» operator «abs»
//>
//> why Both 0 Wide
//> `abs` is i64 in `Wide`, because of the register class `WORD` and the type profile of `abs`
//>   #1 `$a` is in the register class `WORD`, which holds i64 or f32 in `Wide`; that removes every other type
//>      register class «[Word, f32]» node «WORD:$a»
//>   #0 `abs` needs its result to have the same type as `$a`; that leaves only i64 or f32
//>      type profile «SDTCisSameAs<0, 1>» operator «abs»
//>   #0 `abs` needs its result to be an integer; that removes f32, leaving i64
//>      type profile «SDTCisInt<0>» operator «abs»
//>
//> why-not Both 0 i32 Wide
//> `abs` cannot be i32 in `Wide`, because of the register class `WORD`
//>   #1 `$a` is in the register class `WORD`, which holds i64 or f32 in `Wide`; that removes every other type
//>      register class «[Word, f32]» node «WORD:$a»
//>   #0 `abs` needs its result to have the same type as `$a`; that leaves only i64 or f32
//>      type profile «SDTCisSameAs<0, 1>» operator «abs»
//>
//> replay Both
//>   #1 `$a` is in the register class `WORD`, which holds i32 or f32 (i64 or f32 in `Wide`); that removes every other type
//>   #0 (#1) `abs` needs its result to have the same type as `$a`; that leaves only i32 or f32 (i64 or f32 in `Wide`)
//>   #0 `abs` needs its result to be an integer; that removes f32, leaving i32 (i64 in `Wide`)
//>   #1 (#0) `abs` needs `$a` to have the same type as its result; that removes f32, leaving i32 (i64 in `Wide`)
//>   #3 (#1) `$a` has the same type wherever it is used; that leaves only i32 (i64 in `Wide`)
//>   #2 (#0) a pattern's source and result have the same type, so `ANY1` has the type of `abs`; that leaves only i32 (i64 in `Wide`)
//>
//> why OnlyWide 1 DefaultMode
//> no type fits `$a` in `DefaultMode`, because of the cast on `bswap` and the register class `WORD`
//>   #0 this cast makes `bswap` i64; that removes every other type
//>      cast «i64»
//>   #1 `$a` is in the register class `WORD`, which holds i32 or f32 in `DefaultMode`; that removes every other type
//>      register class «[Word, f32]» node «WORD:$a»
//>   #1 `bswap` needs `$a` to have the same type as its result; that removes i32 and f32, leaving no type
//>      type profile «SDTCisSameAs<0, 1>» operator «bswap»
//>
//> stage OnlyWide perMode
//>   DefaultMode: (bswap WORD:$a) -> (ANY1 :$a), form 0
//>     dropped: no type fits `bswap` in `DefaultMode`: this cast makes `bswap` i64; `$a` is in the register class `WORD`, which holds i32 or f32 in `DefaultMode`; `bswap` needs its result to have the same type as `$a`
//>   Wide: (bswap WORD:$a) -> (ANY1 :$a), form 0
