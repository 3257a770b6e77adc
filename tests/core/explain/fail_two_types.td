include "toy.td"

// A name ties only the first results of its nodes, but the others must agree too.
def pair : SDNode<"PAIR", SDTypeProfile<2, 0, [SDTCisVT<0, i32>]>>;
def Twice : Pat<(sub ([i32, i32] pair:$a),
                     ([i32, i64] pair:$a)), (ONE $a)>;
//? replay Twice

//> 6:34 «pair:$a» type-conflict: the uses of `$a` have different types
//>   5:23 «[i32, i32]» note: this cast makes result 2 of `$a` i32
//>   6:23 «[i32, i64]» note: this cast makes result 2 of `$a` i64
//>
//> replay Twice
//>   #1 this cast makes result 1 of `$a` i32; that removes every other type
//>   #1 this cast makes result 2 of `$a` i32; that removes every other type
//>   #2 this cast makes result 1 of `$a` i32; that removes every other type
//>   #2 this cast makes result 2 of `$a` i64; that removes every other type
//>   conflict (#2) the uses of `$a` have different types
