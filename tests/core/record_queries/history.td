class Base<int width = 8> { int size = width; string text = "none"; }
class Wide<int bytes, string stem> : Base<!mul(bytes, 8)> { let text = stem # "." # size; }
class Small { int size = 1; }

multiclass Pair<int bytes> {
  let size = 64 in def _let : Wide<bytes, NAME> { let size = 128; }
  foreach stem = ["a", "b"] in def _#stem : Wide<bytes, stem>;
}
defm Plain : Pair<4>;
let size = 2 in defm Late : Pair<4>, Small;
def Holder { Base held = Base<width = 3>; }

//? history Plain_let size
//? history Plain_b size
//? history Plain_b text
//? history Late_let size
//? history class Wide size
//? history anonymous_0 size

//> history Plain_let size:
//>   int = 128
//>   - 1:29 «int size = width» in class ‹Base› gives 32
//>       from 2:43 «!mul(bytes, 8)»
//>       with bytes = 4 at 9:19
//>   - 6:7 «size = 64» around def _let gives 64
//>   + 6:55 «size = 128» in def _let gives 128
//> history Plain_b size:
//>   int = 32
//>   + 1:29 «int size = width» in class ‹Base› gives 32
//>       from 2:43 «!mul(bytes, 8)»
//>       with bytes = 4 at 9:19
//> history Plain_b text:
//>   string = "b.32"
//>   - 1:47 «string text = "none"» in class ‹Base› gives "none"
//>   + 2:65 «text = stem # "." # size» in class ‹Wide› gives "b.32"
//>       with stem = "b" at 7:24
//>       with size = 32 at 2:43
//> history Late_let size:
//>   int = 2
//>   - 1:29 «int size = width» in class ‹Base› gives 32
//>       from 2:43 «!mul(bytes, 8)»
//>       with bytes = 4 at 10:34
//>   - 6:7 «size = 64» around def _let gives 64
//>   - 6:55 «size = 128» in def _let gives 128
//>   - 3:15 «int size = 1» in class ‹Small› gives 1
//>   + 10:5 «size = 2» around defm Late gives 2
//> history class Wide size:
//>   int = !mul(Wide:bytes, 8)
//>   + 1:29 «int size = width» in class ‹Base› gives !mul(Wide:bytes, 8)
//>       from 2:43 «!mul(bytes, 8)»
//> history anonymous_0 size:
//>   int = 3
//>   + 1:29 «int size = width» in class ‹Base› gives 3
//>       from 11:39 «3»
