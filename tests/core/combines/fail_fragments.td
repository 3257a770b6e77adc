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

//> 8:34 «$x» bad-combine-fragment: `$x` is an input, so the fragment cannot define it
//>   7:59 «$x» note: it is among the `ins`
//>   9:56 «defines_input» note: `first_user` uses the fragment here
//>   10:5 «second_user» note: it also arises in `second_user`
//> 13:72 «$x» bad-combine-operand: `constant` takes a bare literal here, not `$x`
//>   12:54 «gi_imm:$n» note: this is the parameter
//> 16:78 «$y» unknown-combine-name: `$y` has not been matched yet, and not every alternative of `only_code` matches it
//>   15:62 «"return ok(${x});"» note: no instruction of this alternative has `$x`
