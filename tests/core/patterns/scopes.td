include "toy.td"

// Scopes are numbered in fragments, then in instructions, then in other patterns by name.
let PredicateCodeUsesOperands = 1 in
def seen : PatFrag<(ops node:$x, node:$y), (sub node:$x, node:$y), [{ test }]>;
def Last : Pat<(seen (seen GPR:$a, GPR:$b), GPR:$c), (THREE $a, $b, $c)>;
def First : Pat<(ctpop (seen GPR:$a, GPR:$b)), (TWO $a, $b)>;
def OWN : Inst<(outs GPR:$d), (ins GPR:$a, GPR:$b), [(set GPR:$d, (seen GPR:$a, GPR:$b))]>;
def around : PatFrag<(ops node:$x), (ctlz (seen (abs node:$x), 1))>;
def Middle : Pat<(around GPR:$a), (ONE $a)>;

//> Src: (sub:{ *:[i32] } (sub:{ *:[i32] } GPR:{ *:[i32] }:$a:$pred:5:x, GPR:{ *:[i32] }:$b:$pred:5:y)<<P:5:Predicate_seen>>, GPR:{ *:[i32] }:$c:$pred:4:y)<<P:4:Predicate_seen>> - Complexity = 8
//> Dst: (THREE:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b, ?:{ *:[i32] }:$c)
//> Src: (ctpop:{ *:[i32] } (sub:{ *:[i32] } GPR:{ *:[i32] }:$a:$pred:3:x, GPR:{ *:[i32] }:$b:$pred:3:y)<<P:3:Predicate_seen>>) - Complexity = 7
//> Dst: (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b)
//> Src: (sub:{ *:[i32] } GPR:{ *:[i32] }:$a:$pred:2:x, GPR:{ *:[i32] }:$b:$pred:2:y)<<P:2:Predicate_seen>> - Complexity = 4
//> Dst: (OWN:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
//> Src: (ctlz:{ *:[i32] } (sub:{ *:[i32] } (abs:{ *:[i32] } GPR:{ *:[i32] }:$a):$pred:1:x, 1:{ *:[i32] }:$pred:1:y)<<P:1:Predicate_seen>>) - Complexity = 15
//> Dst: (ONE:{ *:[i32] } ?:{ *:[i32] }:$a)
