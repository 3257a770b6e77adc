def round : SDNode<"ROUND", SDTypeProfile<1, 2, [SDTCisSameAs<0, 1>, SDTCisInt<2>]>>;
def upward : PatLeaf<(imm), [{ return N->isOne(); }]>;

// A fragment's use, a named leaf, and a named dag.
def : Pat<(round GPR:$a, upward), (ONE $a)>;
def : Pat<(shl GPR:$a, imm:$n), (ANY2 $a, $n)>;
def : Pat<(srl GPR:$a, (imm):$n), (ANY2 $a, $n)>;

// The root, and an instruction's own pattern.
def : Pat<(fneg FPR:$a), (ANY1 $a)>;
def FABS : Inst<(outs FPR:$d), (ins FPR:$a), [(set FPR:$d, (fabs FPR:$a))]>;

// Each result needs a type.
def halves : SDNode<"HALVES", SDTypeProfile<2, 1, [SDTCisFP<0>, SDTCisSameAs<0, 1>]>>;
def SPLIT : Inst<(outs FPR:$l, FPR:$h), (ins GPR:$a)>;
def : Pat<(halves GPR:$a), (SPLIT $a)>;

// No one cast is enough.
def : Pat<(setlt (fp_to_sint FPR:$a), (fp_to_sint FPR:$b)), (ANY2 $a, $b)>;

//> 5: `upward` could be i32, i64, v2i32, v4i32 or v2i64; a cast would decide
//>   5: (i32 upward)
//>   5: (i64 upward)
//>   5: (v2i32 upward)
//>   5: (v4i32 upward)
//> 6: `$n` could be i32 or i64; a cast would decide
//>   6: (i32 imm:$n)
//>   6: (i64 imm:$n)
//> 7: `$n` could be i32 or i64; a cast would decide
//>   7: (i32 (imm):$n)
//>   7: (i64 (imm):$n)
//> 10: `fneg` could be f32 or f64; a cast would decide
//>   10: (f32 (fneg FPR:$a))
//>   10: (f64 (fneg FPR:$a))
//> 11: `fabs` could be f32 or f64; a cast would decide
//>   11: (f32 (fabs FPR:$a))
//>   11: (f64 (fabs FPR:$a))
//> 16: result 1 of `halves` could be f32 or f64; a cast would decide
//>   16: ([f32, f32] (halves GPR:$a))
//>   16: ([f64, f64] (halves GPR:$a))
//> 19: `setlt` could be i32, i64, v2i32, v4i32 or v2i64; a cast would decide
