include "llvm/Target/Target.td"
include "llvm/Target/GlobalISel/Combine.td"

def Info : InstrInfo;
def T : Target { let InstructionSet = Info; }

def defines_input : GICombinePatFrag<(outs root:$d), (ins $x),
  [(pattern (COPY $d, $x), (COPY $x, $y))]>;
def first_user : GICombineRule<(defs root:$d), (match (defines_input $d, $x)), (apply [{}])>;
def second_user : GICombineRule<(defs root:$d), (match (defines_input $d, $y)), (apply [{}])>;

def constant : GICombinePatFrag<(outs root:$d), (ins gi_imm:$n), [(pattern (G_CONSTANT $d, $n))]>;
def wants_literal : GICombineRule<(defs root:$d), (match (constant $d, $x)), (apply [{}])>;

def only_code : GICombinePatFrag<(outs), (ins $x), [(pattern "return ok(${x});")]>;
def unbound : GICombineRule<(defs root:$d), (match (COPY $d, $x), (only_code $y)), (apply [{}])>;

def Combiner : GICombiner<"Combiner", [
  first_user, second_user, wants_literal, unbound]>;
