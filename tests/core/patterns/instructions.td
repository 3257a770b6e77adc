include "toy.td"

// The result takes its operands in the order of `ins`, and a transform becomes a node.
def SUB : Inst<(outs GPR:$d), (ins GPR:$b, GPR:$a), [(set GPR:$d, (sub GPR:$a, GPR:$b))]>;
def negate : SDNodeXForm<imm, [{ negate }]>;
def negative : PatLeaf<(i32 imm), [{ test }], negate>;
def SUBI : Inst<(outs GPR:$d), (ins GPR:$a, i32imm:$n), [(set GPR:$d, (add GPR:$a, negative:$n))]>;

// The first implicit def is one more result.
def flagged : SDNode<"Toy::FLAGGED", SDTypeProfile<2, 1, [SDTCisSameAs<0, 2>, SDTCisVT<1, i32>]>>;
let Defs = [FLAGS] in
def INC : Inst<(outs GPR:$d), (ins GPR:$a), [(set GPR:$d, FLAGS, (flagged GPR:$a))]>;

// Outputs may be set in any order.
def MUL : Inst<(outs GPR:$hi, GPR:$lo), (ins GPR:$a, GPR:$b),
               [(set GPR:$lo, GPR:$hi, (umullohi GPR:$a, GPR:$b))]>;

// `null_frag` switches a pattern off, and so does an empty result.
def OFF : Inst<(outs GPR:$d), (ins GPR:$a), [(set GPR:$d, (null_frag GPR:$a))]>;
def : Pattern<(ctpop GPR:$a), []>;

//> Src: (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b) - Complexity = 3
//> Dst: (SUB:{ *:[i32] } GPR:{ *:[i32] }:$b, GPR:{ *:[i32] }:$a)
//> Src: (add:{ *:[i32] } GPR:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_negative>><<X:negate>>:$n) - Complexity = 7
//> Dst: (SUBI:{ *:[i32] } GPR:{ *:[i32] }:$a, (negate:{ *:[i32] } (imm:{ *:[i32] }):$n))
//> Src: (flagged:{ *:[i32] }:{ *:[i32] } GPR:{ *:[i32] }:$a) - Complexity = 3
//> Dst: (INC:{ *:[i32] }:{ *:[i32] } GPR:{ *:[i32] }:$a)
//> Src: (umullohi:{ *:[i32] }:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b) - Complexity = 3
//> Dst: (MUL:{ *:[i32] }:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
