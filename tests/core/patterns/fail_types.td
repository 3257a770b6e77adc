include "toy.td"

def : Pat<(sra GPR:$a, GPR:$n), (WITH_IMM $a, (i16 2))>;

def : Pat<(fadd GPR:$a, GPR:$b), (TWO $a, $b)>;

def : Pat<(add GPR:$a, WIDE:$b), (TWO $a, $b)>;

def : Pat<(i64 (ctpop WIDE:$a)), (ONE $a)>;

def : Pat<(i32 (trunc GPR:$a)), (ONE $a)>;

def : Pat<(ctpop imm:$a), (ANY1 imm:$a)>;

def : Pat<(abs GPR:$a), (ANY2 $a, 1)>;

def : Pat<(shl GPR:$a, (i8 256)), (ONE $a)>;

def compared : SDNode<"Toy::COMPARED", SDTypeProfile<1, 1, [SDTCisOpSmallerThanOp<1, 0>]>>;
def : Pat<(f64 (compared GPR:$a)), (ANY1 $a)>;

// This is sound, but the matcher cannot deduce it: i32 is the narrowest legal type.
def : Pat<(i32 (sext (i16 (load GPR:$a)))), (ONE $a)>;

multiclass Unary<SDNode op> { def : Pat<(op GPR:$a), (ANY1 (i64 $a))>; }
defm : Unary<ctlz>;
defm : Unary<cttz>;

//> 3:52 «2» type-conflict: no type fits `2`, operand `$b` of `WITH_IMM`
//>   3:48 «i16» note: this cast makes it i16
//>   toy.td «i32imm:$b» note: operand `$b` of `WITH_IMM` is declared as `i32imm`, which is i32
//>   note: it arises in `anonymous_14459`, as `llvm-tblgen` calls this record
//> 5:12 «fadd» type-conflict: no type fits `fadd`
//>   toy.td «[i32]» note: `$a` is in the register class `GPR`, which holds i32
//>   5:12 «fadd» note: `fadd` needs its result to have the same type as `$a`
//>   5:12 «fadd» note: `fadd` needs its result to be floating-point
//>   note: it arises in `anonymous_14460`, as `llvm-tblgen` calls this record
//> 7:12 «add» type-conflict: no type fits `add`
//>   toy.td «[i32]» note: `$a` is in the register class `GPR`, which holds i32
//>   toy.td «[i64]» note: `$b` is in the register class `WIDE`, which holds i64
//>   7:12 «add» note: `add` needs its result to have the same type as `$a`
//>   7:12 «add» note: `add` needs its result to have the same type as `$b`
//>   note: it arises in `anonymous_14461`, as `llvm-tblgen` calls this record
//> 9:39 «$a» type-conflict: no type fits `$a`
//>   toy.td «[i64]» note: it is in the register class `WIDE`, which holds i64
//>   toy.td «GPR:$a» note: operand `$a` of `ONE` is declared as `GPR`, which is i32
//>   toy.td «[i32]» note: `GPR` gets its type here
//>   9:39 «$a» note: `$a` has the same type wherever it is used
//>   note: it arises in `anonymous_14462`, as `llvm-tblgen` calls this record
//> 11:23 «GPR:$a» type-conflict: no type fits `$a`, operand 1 of `trunc`
//>   11:12 «i32» note: this cast makes `trunc` i32
//>   toy.td «[i32]» note: it is in the register class `GPR`, which holds i32
//>   11:17 «trunc» note: `trunc` needs it to be wider than its result
//>   note: it arises in `anonymous_14463`, as `llvm-tblgen` calls this record
//> 13:12 «ctpop» ambiguous-type: `ctpop` could be i32, i64, v2i32, v4i32 or v2i64; a cast would decide
//>   13:12 «ctpop» note: it needs a legal type, which is one that some register class holds: i32, i64, f32, f64 or one of 4 other types
//>   13:12 «ctpop» note: `ctpop` needs its result to be an integer
//>   toy.td «i32» note: i32 is possible because `CCR` holds it
//>   toy.td «v4i32» note: v4i32 is possible because `VEC` holds it
//>   toy.td «v2i64» note: v2i64 is possible because `VEC` holds it
//>   toy.td «v2i32» note: v2i32 is possible because `VEC` holds it
//>   toy.td «i64» note: i64 is possible because `WIDE` holds it
//>   note: it arises in `anonymous_14464`, as `llvm-tblgen` calls this record
//>   13:11 fix: cast it to `v4i32` «(v4i32 (ctpop imm:$a))»
//> 15:35 «1» ambiguous-type: `1` could be i32, i64, v2i32, v4i32 or v2i64; a cast would decide
//>   15:35 «1» note: it needs a legal type, which is one that some register class holds: i32, i64, f32, f64 or one of 4 other types
//>   15:35 «1» note: it is a number, so its type is an integer
//>   toy.td «i32» note: i32 is possible because `CCR` holds it
//>   toy.td «v4i32» note: v4i32 is possible because `VEC` holds it
//>   toy.td «v2i64» note: v2i64 is possible because `VEC` holds it
//>   toy.td «v2i32» note: v2i32 is possible because `VEC` holds it
//>   toy.td «i64» note: i64 is possible because `WIDE` holds it
//>   note: it arises in `anonymous_14465`, as `llvm-tblgen` calls this record
//>   15:35 fix: cast it to `i32` «(i32 1)»
//>   15:35 fix: cast it to `i64` «(i64 1)»
//>   15:35 fix: cast it to `v2i32` «(v2i32 1)»
//>   15:35 fix: cast it to `v4i32` «(v4i32 1)»
//> 17:28 «256» literal-too-wide: `256` does not fit in i8
//>   17:25 «i8» note: this cast makes it i8
//>   note: it arises in `anonymous_14466`, as `llvm-tblgen` calls this record
//> 20:26 «GPR:$a» type-conflict: no type fits `$a`, operand 1 of `compared`
//>   20:12 «f64» note: this cast makes `compared` f64
//>   toy.td «[i32]» note: it is in the register class `GPR`, which holds i32
//>   19:61 «SDTCisOpSmallerThanOp<1, 0>» note: `compared` needs it to be narrower than its result
//>   note: it arises in `anonymous_14468`, as `llvm-tblgen` calls this record
//> 23:17 «sext» type-conflict: no type fits `sext`
//>   23:17 «sext» note: the matcher types a source again without its casts and classes, starting from the legal types
//>   23:28 «load» note: `load` needs a legal type, which is one that some register class holds: i32, i64, f32, f64 or one of 4 other types
//>   23:17 «sext» note: the finished pattern makes it i32
//>   23:17 «sext» note: `sext` needs its result to be wider than `load`
//>   note: it arises in `anonymous_14469`, as `llvm-tblgen` calls this record
//> 25:65 «$a» type-conflict: no type fits `$a`
//>   25:61 «i64» note: this cast makes it i64
//>   toy.td «[i32]» note: it is in the register class `GPR`, which holds i32
//>   25:65 «$a» note: `$a` has the same type wherever it is used
//>   note: it arises in `anonymous_14470`, as `llvm-tblgen` calls this record
//>   26:8 «Unary<ctlz>» note: in this use of `Unary`
//>   27:8 «Unary<cttz>» note: it also arises in `anonymous_14473`
