include "llvm/Target/Target.td"
include "llvm/Target/GlobalISel/Combine.td"

def Info : InstrInfo;
def T : Target { let InstructionSet = Info; }

def shared : GICombineRule<(defs root:$d), (match (G_FNEG $t, $x), (G_FADD $d, $t, $t)), (apply [{}])>;
def misspelt : GICombineRule<(defs root:$d), (match (COPY $d, $source)), (apply (COPY $d, $sourse))>;
def in_code : GICombineRule<(defs root:$d), (match (COPY $d, $source)), (apply [{ f(${sourse}); }])>;
def inner : GICombineRule<(defs root:$d),
  (match (G_FNEG $t, $x), (G_FNEG $d, $t)), (apply (COPY $t, $x), (COPY $d, $t))>;
def unused : GICombineRule<(defs root:$d), (match (COPY $d, $x)), (apply (COPY $d, $x), (G_FNEG $t, $x))>;
def bare_constant : GICombineRule<(defs root:$d), (match (COPY $d, $x)), (apply (G_CONSTANT $d, 0))>;

class Widened<Instruction op> : GICombineRule<(defs root:$d),
  (match (op $d, $x)), (apply (G_ZEXT $wide, $x), (G_TRUNC $d, $wide))>;
def widened_a : Widened<G_FREEZE>;
def widened_b : Widened<G_ABS>;

def Combiner : GICombiner<"Combiner", [
  shared, misspelt, in_code, inner, unused, bare_constant, widened_a, widened_b]>;
