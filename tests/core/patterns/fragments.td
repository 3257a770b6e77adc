include "toy.td"

def shift : PatFrags<(ops node:$a, node:$b), [(shl node:$a, node:$b), (rotl node:$a, node:$b)],
                     [{ test }]>;
def small : ImmLeaf<i32, [{ return Imm < 8; }]>;
def twice : OutPatFrag<(ops node:$x), (ONE (ONE $x))>;
def : Pat<(shift GPR:$a, small:$n), (WITH_IMM (twice $a), imm:$n)>;

// A cast on a fragment's operand is lost when the operand is put in its place.
def loose : PatFrag<(ops node:$a), (fp_to_sint (f64 node:$a))>;
def : Pat<(i32 (loose f32:$x)), (ANY1 $x)>;

// Inside itself, a fragment has the alternatives that come before.
def nested : PatFrags<(ops node:$a), [(abs node:$a), (bswap (!cast<PatFrags>("nested") node:$a))]>;
def : Pat<(nested GPR:$a), (ONE $a)>;

// A fragment need not be possible on this target if nothing uses it.
def impossible : PatFrag<(ops node:$a), (ctpop (f32 (fneg node:$a)))>;

//> Src: (shl:{ *:[i32] } GPR:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_small>>:$n)<<P:Predicate_shift>> - Complexity = 8
//> Dst: (WITH_IMM:{ *:[i32] } (ONE:{ *:[i32] } (ONE:{ *:[i32] } ?:{ *:[i32] }:$a)), (imm:{ *:[i32] }):$n)
//> Src: (rotl:{ *:[i32] } GPR:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_small>>:$n)<<P:Predicate_shift>> - Complexity = 8
//> Dst: (WITH_IMM:{ *:[i32] } (ONE:{ *:[i32] } (ONE:{ *:[i32] } ?:{ *:[i32] }:$a)), (imm:{ *:[i32] }):$n)
//> Src: (fp_to_sint:{ *:[i32] } f32:{ *:[f32] }:$x) - Complexity = 3
//> Dst: (ANY1:{ *:[i32] } ?:{ *:[f32] }:$x)
//> Src: (abs:{ *:[i32] } GPR:{ *:[i32] }:$a) - Complexity = 3
//> Dst: (ONE:{ *:[i32] } ?:{ *:[i32] }:$a)
//> Src: (bswap:{ *:[i32] } (abs:{ *:[i32] } GPR:{ *:[i32] }:$a)) - Complexity = 6
//> Dst: (ONE:{ *:[i32] } ?:{ *:[i32] }:$a)
