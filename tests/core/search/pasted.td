// Text from a `.td` file, or from what `llvm-tblgen` prints, finds its pattern.
include "target.inc"

def Mine : Pat<(mul GPR:$a, GPR:$b), (TWO $a, $b)>;

//? def AndNot : Pat<(and GPR:$a, (not GPR:$b)), (TWO GPR:$a, (ONE GPR:$b))>;
//? def : Pat<(and GPR:$x, (not GPR:$y)), (TWO $x, (ONE $y))>, Requires<[Other]>;
//? (and GPR:$a, (not GPR:$b)),
//? [(set GPR:$d, (bswap GPR:$a))]>;
//? (op (i32 Word:$a))
//? def _wide : Pat<(op (i64 Word:$a)), (ANY1 $a)>;
//? defm Abs : Both<abs>;
//? defm Abs : Both<abs>; type:i64
//? (!cast<Instruction>(name) VEC:$x, VEC:$y)
//? // Src: (add:{ *:[i32] } GPR:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_small>>:$n) - Complexity = 7
//? Dst: (ANY1:{ *:[i64] } ?:{ *:[i64] }:$a)
//? (abs:{ *:[i32] m1:[i64] } Word:{ *:[i32] m1:[i64] }:$a)
//? Broken: (fmul:{ *:[] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
//? Flip: (bswap:{ *:[i32] } GPR:{ *:[i32] }:$a)
//? lib/Toy.td:22:1: error: Type set is empty for each HW mode in 'Broken'
//? error: In Load: Could not infer all types (use -print-records to see them)
//? /elsewhere/test.td:4:1: error: Input operand mismatch
//? error: nothing here is a name

//> def AndNot : Pat<(and GPR:$a, (not GPR:$b)), (TWO GPR:$a, (ONE GPR:$b))>;
//>   found: AndNot
//> def : Pat<(and GPR:$x, (not GPR:$y)), (TWO $x, (ONE $y))>, Requires<[Other]>;
//>   found: AndNot
//> (and GPR:$a, (not GPR:$b)),
//>   found: AndNot
//> [(set GPR:$d, (bswap GPR:$a))]>;
//>   found: SWAP
//> (op (i32 Word:$a))
//>   found: Abs_narrow
//> def _wide : Pat<(op (i64 Word:$a)), (ANY1 $a)>;
//>   found: Abs_wide
//> defm Abs : Both<abs>;
//>   found: Abs_narrow Abs_wide
//> defm Abs : Both<abs>; type:i64
//>   found: Abs_wide
//> (!cast<Instruction>(name) VEC:$x, VEC:$y)
//>   found: VectorAdd
//> // Src: (add:{ *:[i32] } GPR:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_small>>:$n) - Complexity = 7
//>   found: AddSmall
//> Dst: (ANY1:{ *:[i64] } ?:{ *:[i64] }:$a)
//>   found: Abs_wide
//> (abs:{ *:[i32] m1:[i64] } Word:{ *:[i32] m1:[i64] }:$a)
//>   found: Abs_narrow Abs_wide
//> Broken: (fmul:{ *:[] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
//>   found: Broken
//> Flip: (bswap:{ *:[i32] } GPR:{ *:[i32] }:$a)
//>   found: SWAP
//> lib/Toy.td:22:1: error: Type set is empty for each HW mode in 'Broken'
//>   found: Broken
//> error: In Load: Could not infer all types (use -print-records to see them)
//>   found: Load
//> /elsewhere/test.td:4:1: error: Input operand mismatch
//>   found: Mine
//> error: nothing here is a name
//>   found:
