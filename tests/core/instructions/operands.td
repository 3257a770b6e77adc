include "toy.td"

def Long : HwMode<[]>;
def WordVT : ValueTypeByHwMode<[DefaultMode, Long], [i32, i64]>;
def word : Operand<WordVT>;
def OnlyLong : RegClassByHwMode<[Long], [WIDE]>;
def memory : Operand<iPTR> { let MIOperandInfo = (ops GPR:$base, i16imm); }
def zero : OperandWithDefaultOps<i32, (ops (i32 0))>;

let mayLoad = 0, mayStore = 0, hasSideEffects = 0 in {
  def SHOWN_MODES : Inst<(outs FPR:$d), (ins word:$a, OnlyLong:$b, unknown:$c, variable_ops)>;
  def SHOWN_PARTS : Inst<(outs), (ins zero:$x, memory:$m, (memory $at, $plus):$n, zero:$y)>;
  def SHOWN_ANONYMOUS : Inst<(outs RegisterOperand<GPR>:$d), (ins RegisterOperand<FPR, "p">:$a)>;
  let Defs = [FLAGS, R0], Uses = [F0] in
  def SHOWN_IMPLICIT : Inst<(outs), (ins)>;
}

//> SHOWN_MODES: FPR ← word, OnlyLong, unknown, …
//>   output FPR:$d [f32 f64]
//>   input word:$a DefaultMode=[i32] Long=[i64]
//>   input OnlyLong:$b DefaultMode=[] Long=[i64]
//>   input unknown:$c
//>   mayLoad=0 stated [set by 10«mayLoad = 0»]
//>   mayStore=0 stated [set by 10«mayStore = 0»]
//>   hasSideEffects=0 stated [set by 10«hasSideEffects = 0»]
//> SHOWN_PARTS: ← zero, memory, memory, zero
//>   input zero:$x [i32] always takes its default
//>   input memory:$m [iPTR]
//>   part GPR:$base [i32]
//>   part i16imm [i16]
//>   input memory:$n [iPTR]
//>   part GPR:$at [i32]
//>   part i16imm:$plus [i16]
//>   input zero:$y [i32] has a default
//>   mayLoad=0 stated [set by 10«mayLoad = 0»]
//>   mayStore=0 stated [set by 10«mayStore = 0»]
//>   hasSideEffects=0 stated [set by 10«hasSideEffects = 0»]
//> SHOWN_ANONYMOUS: RegisterOperand<GPR> ← RegisterOperand<FPR, …>
//>   output RegisterOperand<GPR>:$d [i32]
//>   input RegisterOperand<FPR, …>:$a [f32 f64]
//>   mayLoad=0 stated [set by 10«mayLoad = 0»]
//>   mayStore=0 stated [set by 10«mayStore = 0»]
//>   hasSideEffects=0 stated [set by 10«hasSideEffects = 0»]
//> SHOWN_IMPLICIT: no operands
//>   implicitDef FLAGS [i32] one more result in patterns
//>   implicitDef R0 [i32]
//>   implicitUse F0 [f32 f64]
//>   mayLoad=0 stated [set by 10«mayLoad = 0»]
//>   mayStore=0 stated [set by 10«mayStore = 0»]
//>   hasSideEffects=0 stated [set by 10«hasSideEffects = 0»]
