include "toy.td"

// The casts decide, so the classes and the profile's `SDTCisInt` are left out.
def Cast : Pat<(v4i32 (sub VEC:$a, VEC:$b)), (ANY2 $a, $b)>;
//? why Cast 5
//? why-not Cast 1 v2i64
//? why-not Cast 1 v4i32

// Only the legal types decide the result.
def Widen : Pat<(fpextend f32:$a), (ANY1 $a)>;
//? why Widen 0
//? why-not Widen 0 f128
//? why-not Widen 0 f32

def Element : Pat<(extractelt (v4f32 VEC:$v), GPR:$i), (ANY2 $v, $i)>;
//? why Element 0

def small : ImmLeaf<i32, [{ return isInt<4>(Imm); }]>;
def Fragment : Pat<(sub (i32 (load GPR:$p)), small:$n), (WITH_IMM $p, $n)>;
//? why Fragment 1
//? why Fragment 3

def int_toy_mix : Intrinsic<[llvm_anyfloat_ty], [llvm_i64_ty], [IntrNoMem]>;
def Signature : Pat<(f64 (int_toy_mix 7)), (ANY1 R0)>;
//? why Signature 1
//? why Signature 3

multiclass Negate<ValueType vt> {
  def NAME : Inst<(outs FPR:$d), (ins FPR:$a), [(set FPR:$d, (fneg (vt FPR:$a)))]>;
}
defm NEG : Negate<f64>;
//? why NEG 2

def TO_FLOAT : Inst<(outs FPR:$d), (ins GPR:$a)>;
def FROM_FLOAT : Inst<(outs GPR:$d), (ins FPR:$a)>;
def Arbitrary : Pat<(abs GPR:$a), (FROM_FLOAT (TO_FLOAT $a))>;
//? why Arbitrary 3
//? why-not Arbitrary 3 f64
//? stage Arbitrary inferred

def address : ComplexPattern<iPTR, 1, "selectAddress">;
def Pointer : Pat<(i32 (load address:$p)), (ANY1 $p)>;
//? why Pointer 1
//? why-not Pointer 1 i64
//? why-not Pointer 1 f32

//>
//> why Cast 5
//> `$b` is v4i32, because of the cast on `sub`
//>   #0 this cast makes `sub` v4i32; that removes every other type
//>      cast «v4i32»
//>   #2 `sub` needs `$b` to have the same type as its result; that leaves only v4i32
//>      type profile «SDTCisSameAs<0, 2>» operator «sub»
//>
//> why-not Cast 1 v2i64
//> `$a` cannot be v2i64, because of the cast on `sub`
//>   #0 this cast makes `sub` v4i32; that removes every other type
//>      cast «v4i32»
//>   #1 `sub` needs `$a` to have the same type as its result; that leaves only v4i32
//>      type profile «SDTCisSameAs<0, 1>» operator «sub»
//>
//> why-not Cast 1 v4i32
//> nothing rules out v4i32 for `$a`
//>
//> why Widen 0
//> `fpextend` is f64, because of the written type `f32`, the target's legal types and the type profile of `fpextend`
//>   #1 `$a` is written as `f32`; that removes every other type
//>      node «f32:$a»
//>   #0 `fpextend` needs a legal type, which is one that some register class holds: i32, i64, f32, f64 or one of 4 other types
//>      legal types «[f32, f64]» legal types «[v4i32, v2i64, v4f32, v2i32]»
//>   #0 `fpextend` needs its result to be wider than `$a`; that removes i32, i64, f32 and 4 vector types, leaving f64
//>      type profile «SDTCisOpSmallerThanOp<1, 0>» operator «fpextend»
//>
//> why-not Widen 0 f128
//> `fpextend` cannot be f128, because of the target's legal types
//>   #0 `fpextend` needs a legal type, which is one that some register class holds: i32, i64, f32, f64 or one of 4 other types
//>      legal types «[f32, f64]» legal types «[v4i32, v2i64, v4f32, v2i32]»
//>
//> why-not Widen 0 f32
//> `fpextend` cannot be f32, because of the written type `f32` and the type profile of `fpextend`
//>   #1 `$a` is written as `f32`; that removes every other type
//>      node «f32:$a»
//>   #0 `fpextend` needs its result to be wider than `$a`; that removes i32, i64, f32 and 4 vector types, leaving f64
//>      type profile «SDTCisOpSmallerThanOp<1, 0>» operator «fpextend»
//>
//> why Element 0
//> `extractelt` is f32, because of the cast on `$v` and the type profile of `extractelt`
//>   #1 this cast makes `$v` v4f32; that removes every other type
//>      cast «v4f32»
//>   #0 `extractelt` needs its result to have the element type of `$v`; that removes i32, i64, f64 and 4 vector types, leaving f32
//>      type profile «SDTCisEltOfVec<0, 1>» operator «extractelt»
//>
//> why Fragment 1
//> `load` is i32, because of the cast on `load`
//>   #1 this cast makes `load` i32; that removes every other type
//>      cast «i32»
//>
//> why Fragment 3
//> `$n` is i32, because of the fragment `small`
//>   #3 the fragment `small` makes `$n` i32; that removes every other type
//>      cast «vt» argument «i32» fragment «small:$n»
//>
//> why Signature 1
//> `7` is i64, because of the signature of `int_toy_mix`
//>   #1 the signature of `int_toy_mix` makes `7` i64; that removes every other type
//>      intrinsic signature «llvm_i64_ty» operator «int_toy_mix»
//>
//> why Signature 3
//> `R0` is i32, because of the register `R0`
//>   #3 the register `R0` is in classes that hold i32; that removes every other type
//>      register class «[i32]» node «R0»
//>
//> why NEG 2
//> `NEG` is f64, because of the cast on `$a`
//>   #1 this cast makes `$a` f64; that removes every other type
//>      cast «vt» argument «f64»
//>   #0 `fneg` needs its result to have the same type as `$a`; that leaves only f64
//>      type profile «SDTCisSameAs<0, 1>» operator «fneg»
//>   #2 a pattern's source and result have the same type, so `NEG` has the type of `fneg`; that leaves only f64
//>      instruction «NAME»
//>
//> why Arbitrary 3
//> `TO_FLOAT` is f32, because of the operands of `FROM_FLOAT` and an arbitrary choice
//>   #3 `TO_FLOAT` fills `$a` of `FROM_FLOAT`, and that is declared as `FPR`, which is f32 or f64; that removes every other type
//>      operand «FPR:$a» register class «[f32, f64]» operator «FROM_FLOAT»
//>   #3 nothing decides whether `TO_FLOAT` is f32 or f64, so the lowest-numbered type is taken; that removes f64, leaving f32
//>      node «TO_FLOAT»
//>
//> why-not Arbitrary 3 f64
//> `TO_FLOAT` cannot be f64, because of the operands of `FROM_FLOAT` and an arbitrary choice
//>   #3 `TO_FLOAT` fills `$a` of `FROM_FLOAT`, and that is declared as `FPR`, which is f32 or f64; that removes every other type
//>      operand «FPR:$a» register class «[f32, f64]» operator «FROM_FLOAT»
//>   #3 nothing decides whether `TO_FLOAT` is f32 or f64, so the lowest-numbered type is taken; that removes f64, leaving f32
//>      node «TO_FLOAT»
//>
//> stage Arbitrary inferred
//>   inferred: (abs GPR:$a) -> (FROM_FLOAT (TO_FLOAT {arbitrary: nothing decides whether `TO_FLOAT` is f32 or f64, so the lowest-numbered type is taken} :$a)), form 0
//>
//> why Pointer 1
//> `$p` is iPTR (the target's pointer type), because of the complex pattern `address`
//>   #1 the complex pattern `address` matches iPTR; that removes every other type
//>      complex pattern «iPTR» node «address:$p»
//>
//> why-not Pointer 1 i64
//> `$p` is iPTR (the target's pointer type); whether that is i64 is not known until the compiler runs
//>   #1 the complex pattern `address` matches iPTR; that removes every other type
//>      complex pattern «iPTR» node «address:$p»
//>
//> why-not Pointer 1 f32
//> `$p` cannot be f32, because of the complex pattern `address`
//>   #1 the complex pattern `address` matches iPTR; that removes every other type
//>      complex pattern «iPTR» node «address:$p»
