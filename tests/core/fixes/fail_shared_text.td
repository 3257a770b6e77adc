// One cast suits both instances.
multiclass Shift<SDNode op> {
  def : Pat<(op GPR:$a, imm:$n), (ANY2 $a, $n)>;
}
defm : Shift<shl>;
defm : Shift<sra>;

// A cast in the multiclass would break the instance for `GPR`.
multiclass Count<RegisterClass rc> {
  def : Pat<(abs rc:$a), (ANY1 $a)>;
}
defm : Count<GPR>;
defm : Count<VEC>;

// Here the cast can go on the argument.
class Unary<dag source> : Pat<source, (ANY1 $a)>;
def : Unary<(bswap GPR:$a)>;
def : Unary<(fsqrt FPR:$a)>;

// A cast inside a fragment would act on its other uses.
def shifted : PatFrag<(ops node:$a), (srl node:$a, imm)>;
def : Pat<(shifted GPR:$a), (ONE $a)>;

//> 3: `$n` could be i32 or i64; a cast would decide
//>   3: (i32 imm:$n)
//>   3: (i64 imm:$n)
//> 10: `abs` could be v2i32, v4i32 or v2i64; a cast would decide
//> 18: `fsqrt` could be f32 or f64; a cast would decide
//>   18: (f32 (fsqrt FPR:$a))
//>   18: (f64 (fsqrt FPR:$a))
//> 22: `imm` could be i32 or i64; a cast would decide
