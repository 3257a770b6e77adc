// Toy: a load/store machine that is small enough to read in one sitting.
// The scratch file is read after this one, so it can use every name below.

include "llvm/Target/Target.td"

//===-- Features and hardware modes ---------------------------------------===//

def Is64Bit : Predicate<"Subtarget->is64Bit()">;
def HasFPU : Predicate<"Subtarget->hasFPU()">;
def HasVector : Predicate<"Subtarget->hasVector()">;
def HasShiftAdd : Predicate<"Subtarget->hasShiftAdd()">;

// Integer registers are 32 bits wide in DefaultMode and 64 in Toy64, so one
// pattern has a different type in each mode.
def Toy64 : HwMode<[Is64Bit]>;
def WordVT : ValueTypeByHwMode<[DefaultMode, Toy64], [i32, i64]>;

//===-- Registers ---------------------------------------------------------===//

let Namespace = "Toy" in
foreach i = 0...7 in {
  def R#i : Register<"r"#i>;
  def F#i : Register<"f"#i>;
  def V#i : Register<"v"#i>;
}

// A type is legal if some register class holds it.
def GPR : RegisterClass<"Toy", [WordVT], 32, (sequence "R%u", 0, 7)> {
  let RegInfos = RegInfoByHwMode<[DefaultMode, Toy64],
                                 [RegInfo<32, 32, 32>, RegInfo<64, 64, 64>]>;
}
def FPR : RegisterClass<"Toy", [f32], 32, (sequence "F%u", 0, 7)>;
def VR : RegisterClass<"Toy", [v16i8, v8i16, v4i32, v4f32], 128,
                       (sequence "V%u", 0, 7)>;

//===-- Operands, fragments and complex patterns --------------------------===//

// An immediate that C++ code must accept.
def simm12 : Operand<WordVT>, ImmLeaf<WordVT, [{ return isInt<12>(Imm); }]>;

// A transform rewrites a matched constant for the result.
def negate : SDNodeXForm<imm, [{
  return CurDAG->getSignedTargetConstant(-N->getSExtValue(), SDLoc(N),
                                         N->getValueType(0));
}]>;

// A fragment is inlined wherever it is used, once for each alternative.
def add_like : PatFrags<(ops node:$lhs, node:$rhs),
                        [(add node:$lhs, node:$rhs),
                         (ptradd node:$lhs, node:$rhs)]>;

// A complex pattern is matched by C++ code. This one yields a base and an offset.
def addr : ComplexPattern<iPTR, 2, "selectAddress">;

//===-- Instructions ------------------------------------------------------===//

class ToyInst<dag outs, dag ins, list<dag> pattern = []> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = outs;
  let InOperandList = ins;
  let Pattern = pattern;
}

// Each `defm` makes two instructions, with `op` as the root of their patterns.
multiclass Binary<SDPatternOperator op> {
  def rr : ToyInst<(outs GPR:$rd), (ins GPR:$rs1, GPR:$rs2),
                   [(set GPR:$rd, (op GPR:$rs1, GPR:$rs2))]>;
  def ri : ToyInst<(outs GPR:$rd), (ins GPR:$rs1, simm12:$imm),
                   [(set GPR:$rd, (op GPR:$rs1, simm12:$imm))]>;
}

defm ADD : Binary<add_like>;
defm AND : Binary<and>;
defm OR  : Binary<or>;
defm XOR : Binary<xor>;
defm SHL : Binary<shl>;

def SUB : ToyInst<(outs GPR:$rd), (ins GPR:$rs1, GPR:$rs2),
                  [(set GPR:$rd, (sub GPR:$rs1, GPR:$rs2))]>;
def MUL : ToyInst<(outs GPR:$rd), (ins GPR:$rs1, GPR:$rs2),
                  [(set GPR:$rd, (mul GPR:$rs1, GPR:$rs2))]>;

def SH2ADD : ToyInst<(outs GPR:$rd), (ins GPR:$rs1, GPR:$rs2)>;
def SEXTW  : ToyInst<(outs GPR:$rd), (ins GPR:$rs)>;
def FMADD  : ToyInst<(outs FPR:$rd), (ins FPR:$rs1, FPR:$rs2, FPR:$rs3)>;
def VADD   : ToyInst<(outs VR:$vd), (ins VR:$vs1, VR:$vs2, i8imm:$laneBits)>;

let mayLoad = true in
def LOAD : ToyInst<(outs GPR:$rd), (ins GPR:$base, simm12:$offset)>;
let mayStore = true in
def STORE : ToyInst<(outs), (ins GPR:$rs, GPR:$base, simm12:$offset)>;

//===-- Patterns ----------------------------------------------------------===//

// `add` commutes, so this also matches with its operands swapped.
let Predicates = [HasShiftAdd] in
def ScaledAdd : Pat<(add (shl GPR:$index, (WordVT 2)), GPR:$base),
                    (SH2ADD GPR:$index, GPR:$base)>;

def SubImmediate : Pat<(sub GPR:$rs, simm12:$imm),
                       (ADDri GPR:$rs, (negate imm:$imm))>;

// No register holds i64 in DefaultMode, so this pattern exists only in Toy64.
def SignExtendWord : Pat<(i64 (sext_inreg GPR:$rs, i32)), (SEXTW GPR:$rs)>;

def LoadWord : Pat<(WordVT (load (addr GPR:$base, simm12:$offset))),
                   (LOAD GPR:$base, simm12:$offset)>;
def StoreWord : Pat<(store GPR:$rs, (addr GPR:$base, simm12:$offset)),
                    (STORE GPR:$rs, GPR:$base, simm12:$offset)>;

let Predicates = [HasFPU] in
def MultiplyAdd : Pat<(fadd (fmul FPR:$a, FPR:$b), FPR:$c),
                      (FMADD FPR:$a, FPR:$b, FPR:$c)>;

// VR holds four types, so a cast has to say which one is meant.
let Predicates = [HasVector] in
foreach vt = [v16i8, v8i16, v4i32] in
def VectorAdd_#vt : Pat<(vt (add VR:$a, VR:$b)),
                        (VADD VR:$a, VR:$b, vt.ElementType.Size)>;

//===-- The target --------------------------------------------------------===//

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }

//===-- GlobalISel combine rules ------------------------------------------===//

include "llvm/Target/GlobalISel/Combine.td"

// x * 3 -> (x + x) + x. Nothing says what type $twice has: G_ADD ties it to $dst.
def triple_by_adding : GICombineRule<
  (defs root:$dst),
  (match (G_MUL $dst, $x, 3)),
  (apply (G_ADD $twice, $x, $x),
         (G_ADD $dst, $twice, $x))>;

// x | (x & y) -> x. A rule is never commuted, so this misses (x & y) | x.
def absorb_and : GICombineRule<
  (defs root:$dst),
  (match (G_AND $both, $x, $y),
         (G_OR $dst, $x, $both)),
  (apply (GIReplaceReg $dst, $x))>;

// A fragment spells out both orders, and the rule gets a permutation for each.
def add_of_negation : GICombinePatFrag<
  (outs root:$sum), (ins $a, $b),
  [(pattern (G_SUB $negated, 0, $b), (G_ADD $sum, $a, $negated)),
   (pattern (G_SUB $negated, 0, $b), (G_ADD $sum, $negated, $a))]>;

def subtract_instead : GICombineRule<
  (defs root:$dst),
  (match (add_of_negation $dst, $x, $y),
         [{ return MRI.getType(${dst}.getReg()).isScalar(); }]),
  (apply (G_SUB $dst, $x, $y))>;

def ToyCombiner : GICombiner<"ToyCombinerImpl",
                             [triple_by_adding, absorb_and, subtract_instead]>;
