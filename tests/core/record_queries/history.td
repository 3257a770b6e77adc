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
