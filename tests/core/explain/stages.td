include "toy.td"

def either : PatFrags<(ops node:$a, node:$b), [(add node:$a, node:$b), (mulhs node:$a, node:$b)]>;
def Either : Pat<(either (abs GPR:$a), GPR:$b), (TWO $a, $b)>;
def Written : Pat<(mulhs GPR:$b, (abs GPR:$a)), (TWO $a, $b)>;
//? stage Either written
//? stage Either inlined
//? stage Either inferred
//? stage Either variants
//? replay Either 2

def ANDI : Inst<(outs GPR:$d), (ins GPR:$a, i32imm:$b), [(set GPR:$d, (and GPR:$a, imm:$b))]>;
//? stage ANDI written
//? stage ANDI variants
//? replay ANDI

def Same : Pat<(mul GPR:$a, GPR:$b), (TWO $a, $b)>;
//? stage Same variants

def Chain : Pat<(xor (xor (abs GPR:$a), GPR:$b), GPR:$c), (THREE $a, $b, $c)>;
//? stage Chain variants

def nothing : PatFrags<(ops), []>;
def Never : Pat<(nothing), (ANY1 R0)>;
//? stage Never written
//? stage Never inlined

//>
//> stage Either written
//>   as written: (either (abs GPR:$a) GPR:$b) -> (TWO :$a :$b)
//>
//> stage Either inlined
//>   alternative 1 of 2: (add (abs GPR:$a) GPR:$b) -> (TWO :$a :$b)
//>   alternative 2 of 2: (mulhs (abs GPR:$a) GPR:$b) -> (TWO :$a :$b)
//>
//> stage Either inferred
//>   alternative 1 of 2: (add (abs GPR:$a) GPR:$b) -> (TWO :$a :$b), form 0
//>   alternative 2 of 2: (mulhs (abs GPR:$a) GPR:$b) -> (TWO :$a :$b), form 1
//>
//> stage Either variants
//>   original order: (add (abs GPR:$a) GPR:$b) -> (TWO :$a :$b), form 0
//>   original order: (mulhs (abs GPR:$a) GPR:$b) -> (TWO :$a :$b), form 1
//>   commuted: (add GPR:$b (abs GPR:$a)) -> (TWO :$a :$b), form 2
//>   commuted: (mulhs GPR:$b (abs GPR:$a)) -> (TWO :$a :$b)
//>     dropped: `Written` already matches the same, under the same predicates
//>
//> replay Either 2
//>   #3 `$a` is in the register class `GPR`, which holds i32; that removes every other type
//>   #1 `$b` is in the register class `GPR`, which holds i32; that removes every other type
//>   #0 `add` needs its result to be an integer; that removes f32, f64 and v4f32, leaving i32, i64, v2i32, v4i32 or v2i64
//>   #2 (#3) `abs` needs its result to have the same type as `$a`; that leaves only i32
//>   #0 (#2) `add` needs its result to have the same type as `abs`; that removes i64, v2i32, v4i32 and v2i64, leaving i32
//>   #4 the output `$d` of `TWO` is declared as `GPR`, which is i32; that removes every other type
//>   #5 (#4) operand `$a` of `TWO` is declared as `GPR`, which is i32; that removes every other type
//>   #6 (#4) operand `$b` of `TWO` is declared as `GPR`, which is i32; that removes every other type
//>
//> stage ANDI written
//>   as written: (set GPR:$d (and GPR:$a imm:$b))
//>
//> stage ANDI variants
//>   original order: (and GPR:$a imm:$b) -> (ANDI GPR:$a imm:$b), form 0
//>   `and` reordered: (and imm:$b GPR:$a)
//>     dropped: it could never match: a DAG always has a constant such as `$b` as the last operand of a commutative node
//>
//> replay ANDI
//>   #1 #4 `$a` is in the register class `GPR`, which holds i32; that removes every other type
//>   #2 #5 `imm` needs its result to be an integer; that removes f32, f64 and v4f32, leaving i32, i64, v2i32, v4i32 or v2i64
//>   #3 `$d` is in the register class `GPR`, which holds i32; that removes every other type
//>   #0 (#1) `and` needs its result to have the same type as `$a`; that leaves only i32
//>   #2 (#0) `and` needs `$b` to have the same type as its result; that removes i64, v2i32, v4i32 and v2i64, leaving i32
//>   #5 (#3) operand `$b` of `ANDI` is declared as `i32imm`, which is i32; that removes i64, v2i32, v4i32 and v2i64
//>
//> stage Same variants
//>   original order: (mul GPR:$a GPR:$b) -> (TWO :$a :$b), form 0
//>   `mul` reordered: (mul GPR:$b GPR:$a)
//>     dropped: it matches just what an earlier order does
//>
//> stage Chain variants
//>   original order: (xor (xor (abs GPR:$a) GPR:$b) GPR:$c) -> (THREE :$a :$b :$c), form 0
//>   commuted or reassociated: (xor (xor GPR:$b (abs GPR:$a)) GPR:$c) -> (THREE :$a :$b :$c), form 1
//>   commuted or reassociated: (xor (xor GPR:$b GPR:$c) (abs GPR:$a)) -> (THREE :$a :$b :$c), form 2
//>   commuted or reassociated: (xor GPR:$c (xor (abs GPR:$a) GPR:$b)) -> (THREE :$a :$b :$c), form 3
//>   commuted or reassociated: (xor GPR:$c (xor GPR:$b (abs GPR:$a))) -> (THREE :$a :$b :$c), form 4
//>   commuted or reassociated: (xor (abs GPR:$a) (xor GPR:$b GPR:$c)) -> (THREE :$a :$b :$c), form 5
//>   `xor` reordered: (xor (xor (abs GPR:$a) GPR:$c) GPR:$b)
//>     dropped: it matches just what an earlier order does
//>   `xor` reordered: (xor (xor GPR:$c (abs GPR:$a)) GPR:$b)
//>     dropped: it matches just what an earlier order does
//>   `xor` reordered: (xor (xor GPR:$c GPR:$b) (abs GPR:$a))
//>     dropped: it matches just what an earlier order does
//>   `xor` reordered: (xor GPR:$b (xor (abs GPR:$a) GPR:$c))
//>     dropped: it matches just what an earlier order does
//>   `xor` reordered: (xor GPR:$b (xor GPR:$c (abs GPR:$a)))
//>     dropped: it matches just what an earlier order does
//>   `xor` reordered: (xor (abs GPR:$a) (xor GPR:$c GPR:$b))
//>     dropped: it matches just what an earlier order does
//>
//> stage Never written
//>   as written: nothing -> (ANY1 R0)
//>     dropped: a fragment in it has no alternatives
//>
//> stage Never inlined
