include "toy.td"

def memory : Operand<iPTR> { let MIOperandInfo = (ops GPR, i32imm); }
def address : ComplexPattern<iPTR, 2, "select", [frameindex]>;
def rounding : OperandWithDefaultOps<i32, (ops (i32 0))>;
def LOAD : Inst<(outs GPR:$d), (ins memory:$m), [(set GPR:$d, (load address:$m))]>;
def ROUND : Inst<(outs GPR:$d), (ins rounding:$first, GPR:$a, rounding:$last)>;

// An operand with parts is filled whole, or part by part.
def : Pat<(i32 (zextloadi8 (add GPR:$base, imm:$offset))), (LOAD $base, imm:$offset)>;
def : Pat<(i32 (extloadi8 (address GPR:$base, i32:$offset))), (LOAD $base, $offset)>;
// Only a default at the end can be overridden.
def : Pat<(abs GPR:$a), (ROUND $a)>;
def : Pat<(ctpop GPR:$a), (ROUND $a, 3)>;

def : Pat<(i64 (anyext GPR:$a)), (INSERT_SUBREG (IMPLICIT_DEF), $a, low)>;
def : Pat<(i64 (zext GPR:$a)), (REG_SEQUENCE WIDE, $a, low, (ONE R0), high)>;
// A result that is only a register may change its type.
def : Pat<(v2i64 (bitconvert (v4i32 VEC:$v))), (v2i64 VEC:$v)>;
// The inner result is given its lowest-numbered type.
def : Pat<(abs (abs GPR:$a)), (ANY1 (COPY_TO_REGCLASS $a, GPR))>;
def TO_FLOAT : Inst<(outs FPR:$d), (ins GPR:$a)>;
def : Pat<(bswap GPR:$a), (ANY1 (TO_FLOAT $a))>;

//> Src: (ld:{ *:[i32] } address:{ *:[iPTR] }:$m)<<P:Predicate_unindexedload>><<P:Predicate_load>> - Complexity = 13
//> Dst: (LOAD:{ *:[i32] } address:{ *:[iPTR] }:$m)
//> Src: (ld:{ *:[i32] } (add:{ *:[i32] } GPR:{ *:[i32] }:$base, (imm:{ *:[i32] }):$offset))<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>> - Complexity = 10
//> Dst: (LOAD:{ *:[i32] } ?:{ *:[i32] }:$base, (imm:{ *:[i32] }):$offset)
//> Src: (ld:{ *:[i32] } (address:{ *:[iPTR] } GPR:{ *:[i32] }:$base, i32:{ *:[i32] }:$offset))<<P:Predicate_unindexedload>><<P:Predicate_extload>><<P:Predicate_extloadi8>> - Complexity = 13
//> Dst: (LOAD:{ *:[i32] } ?:{ *:[i32] }:$base, ?:{ *:[i32] }:$offset)
//> Src: (abs:{ *:[i32] } GPR:{ *:[i32] }:$a) - Complexity = 3
//> Dst: (ROUND:{ *:[i32] } ?:{ *:[i32] }:$a)
//> Src: (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$a) - Complexity = 3
//> Dst: (ROUND:{ *:[i32] } ?:{ *:[i32] }:$a, 3:{ *:[i32] })
//> Src: (anyext:{ *:[i64] } GPR:{ *:[i32] }:$a) - Complexity = 3
//> Dst: (INSERT_SUBREG:{ *:[i64] } (IMPLICIT_DEF:{ *:[i64] }), ?:{ *:[i32] }:$a, low:{ *:[i32] })
//> Src: (zext:{ *:[i64] } GPR:{ *:[i32] }:$a) - Complexity = 3
//> Dst: (REG_SEQUENCE:{ *:[i64] } WIDE:{ *:[i32] }, ?:{ *:[i32] }:$a, low:{ *:[i32] }, (ONE:{ *:[i32] } R0:{ *:[i32] }), high:{ *:[i32] })
//> Src: (bitconvert:{ *:[v2i64] } VEC:{ *:[v4i32] }:$v) - Complexity = 3
//> Dst: VEC:{ *:[v2i64] }:$v
//> Src: (bswap:{ *:[i32] } GPR:{ *:[i32] }:$a) - Complexity = 3
//> Dst: (ANY1:{ *:[i32] } (TO_FLOAT:{ *:[f32] } ?:{ *:[i32] }:$a))
