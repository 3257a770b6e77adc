// Each pattern goes before the next for another reason. They are defined against that order.
include "toy.td"

def Fast : Predicate<"ST->isFast()">;
def Slow : Predicate<"ST->isSlow()">;
def small : ImmLeaf<i32, [{ return Imm < 8; }]>;
def constant : ComplexPattern<i32, 1, "selectConstant", [imm, add], [], 2>;
let CodeSize = 4 in
def LONG : Inst<(outs GPR:$d), (ins GPR:$a, GPR:$b)>;
let usesCustomInserter = true in
def CUSTOM : Inst<(outs GPR:$d), (ins GPR:$a, GPR:$b)>;

let AddedComplexity = 100 in
def Vector : Pat<(v4i32 (add VEC:$a, VEC:$b)), (ANY2 $a, $b)>;
def Custom : Pat<(add GPR:$a, GPR:$b), (CUSTOM $a, $b)>;
def Twice : Pat<(add GPR:$a, GPR:$b), (ONE (TWO $a, $b))>;
def Long : Pat<(add GPR:$a, GPR:$b), (LONG $a, $b)>;
def Plain : Pat<(add GPR:$a, GPR:$b), (TWO $a, $b)>;
def Complex : Pat<(i32 constant:$a), (ONE $a)>;
def Zulu : Pat<(add (abs GPR:$a), GPR:$b), (TWO $a, $b)>, Requires<[Fast]>;
def Alpha : Pat<(add (abs GPR:$a), GPR:$b), (TWO $b, $a)>, Requires<[Slow]>;
def Small : Pat<(add GPR:$a, small:$n), (WITH_IMM $a, imm:$n)>;
def Increment : Pat<(add GPR:$a, 1), (ONE $a)>;

let AddedComplexity = 100 in
def FloatFreeze : Pat<(f32 (freeze FPR:$a)), (ANY1 $a)>;
def Freeze : Pat<(freeze GPR:$a), (ONE $a)>;

def Seven : Pat<(i32 7), (ONE R0)>;

//> add
//>   Increment (add GPR:$a, 1): 3 for 1 node, 5 for 1 constant, cost 1
//>   Small (add GPR:$a, imm:$n): 6 for 2 nodes, 1 for 1 node predicate, cost 1
//>     the one before: its complexity is higher
//>   Zulu (add (abs GPR:$a), GPR:$b): 6 for 2 nodes, cost 1
//>     the one before: its complexity is higher
//>   Alpha (add (abs GPR:$a), GPR:$b): 6 for 2 nodes, cost 1
//>     the one before: it is defined earlier
//>   Alpha (add GPR:$b, (abs GPR:$a)): 6 for 2 nodes, cost 1
//>     the one before: it is not a variant
//>   Zulu (add GPR:$b, (abs GPR:$a)): 6 for 2 nodes, cost 1
//>     the one before: its name sorts earlier
//>   Complex constant:$a: 5 for 1 complex pattern, cost 1
//>     the one before: its complexity is higher
//>   Plain (add GPR:$a, GPR:$b): 3 for 1 node, cost 1
//>     the one before: its complexity is higher
//>   Long (add GPR:$a, GPR:$b): 3 for 1 node, cost 1
//>     the one before: its `CodeSize` is lower
//>   Twice (add GPR:$a, GPR:$b): 3 for 1 node, cost 2
//>     the one before: its result costs less
//>   Custom (add GPR:$a, GPR:$b): 3 for 1 node, cost 11
//>     the one before: its result costs less
//>   Vector (add VEC:$a, VEC:$b): 3 for 1 node, 100 for `AddedComplexity`, cost 1
//>     the one before: it is not a vector
//> freeze
//>   Freeze (freeze GPR:$a): 3 for 1 node, cost 1
//>   FloatFreeze (freeze FPR:$a): 3 for 1 node, 100 for `AddedComplexity`, cost 1
//>     the one before: it is not floating-point
//> imm
//>   Complex constant:$a: 5 for 1 complex pattern, cost 1
//>     the one before: its complexity is higher
//>   Seven 7: 5 for 1 constant, cost 1
//>     the one before: it is defined earlier
