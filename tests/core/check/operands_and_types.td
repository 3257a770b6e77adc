include "toy.td"

def indexed : ComplexPattern<i32, 2, "selectIndexed">;
def small : ImmLeaf<i32, [{ return isInt<4>(Imm); }]>;
def offset : Operand<i32>, ImmLeaf<i32, [{ return isInt<8>(Imm); }]>;
def address : PatFrag<(ops node:$b, node:$o), (bswap (indexed node:$b, node:$o))>;
def : Pat<(address GPR:$b, small:$o), (WITH_IMM $b, $o)>;
def : Pat<(abs (indexed GPR:$b, offset:$o)), (WITH_IMM $b, $o)>;

// The lowest-numbered type is right for the first turn only.
def FNEG : Inst<(outs FPR:$d), (ins FPR:$a)>;
def FADD : Inst<(outs FPR:$d), (ins FPR:$a, FPR:$b)>;
foreach vt = [f32, f64] in
def : Pat<(fsub vt:$a, vt:$b), (FADD $a, (FNEG $b))>;

def BOTH : RegisterClass<"Toy", [i32, i64], 64, (add X0)>;
def NEG : Inst<(outs BOTH:$d), (ins BOTH:$a)>;
def : Pat<(sub i64:$a, i64:$b), (ANY2 $a, (NEG $b))>;

// One vector type for another is only the bits of a register.
def VNEG : Inst<(outs VEC:$d), (ins VEC:$a)>;
def : Pat<(sub v2i64:$a, v2i64:$b), (ANY2 $a, (VNEG $b))>;

def v7i64 : VTVec<7, i64>;
def pointer : PtrValueType<i32, 3>;

//> 7:28 «small:$o» unchecked-predicate: the predicate of `small` is never checked: the operands of `indexed` are what its C++ function returns, and are not matched
//>   note: it arises in `anonymous_14459`, as `llvm-tblgen` calls this record
//> 14:43 «FNEG» arbitrary-type: nothing decides the type of `FNEG`, so it is taken to be f32, though the pattern is about f64; a cast would decide
//>   toy.td «[f32, f64]» note: `FPR` holds f32 or f64
//>   note: it arises in `anonymous_14462`, as `llvm-tblgen` calls this record
//>   13:1 «foreach vt» note: in the turn where `vt` is `f64`
//> 18:44 «NEG» arbitrary-type: nothing decides the type of `NEG`, so it is taken to be i32, though the pattern is about i64; a cast would decide
//>   16:33 «[i32, i64]» note: `BOTH` holds i32 or i64
//>   note: it arises in `anonymous_14463`, as `llvm-tblgen` calls this record
//> 24:5 «v7i64» unknown-value-type: LLVM knows only the value types that it was built with, and would put another in place of `v7i64`; add it to `ValueTypes.td` and rebuild
//> 8 remark: the predicate of `offset` is never checked: the operands of `indexed` are what its C++ function returns, and are not matched
