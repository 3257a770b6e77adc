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

//> 7:84 «$t» bad-combine-operand: `$t` has been met already, and only its first mention can lead to the instruction that defines it; use another name, and compare the two in C++
//>   7:59 «$t» note: `G_FNEG` defines it here
//> 8:91 «$sourse» unknown-combine-name: `$sourse` is neither matched nor defined in `apply`; did you mean `$source`?
//>   8:91 fix: write `$source` «$source»
//> 9:87 «sourse» unknown-combine-name: `${sourse}` is not an operand, a pattern or match data that this code can see; did you mean `source`?
//>   9:87 fix: write `source` «source»
//> 11:58 «$t» bad-combine-operand: `apply` can define only new values and the root's results, not `$t`
//>   11:18 «$t» note: it is a result of `G_FNEG`, which is not the root
//> 12:90 «G_FNEG» unreachable-pattern: `G_FNEG` would never be built: what replaces the root does not depend on its result
//> 13:97 «0» missing-combine-type: `0` needs a type, since nothing ties it to a matched operand; write one, as in `(i32 0)`, or use `GITypeOf`
//> 16:39 «$wide» missing-combine-type: `$wide` needs a type, since nothing ties it to a matched operand; write one, as in `i32:$wide`, or use `GITypeOf`
//>   16:64 «$wide» note: `G_TRUNC` does not tie it to one either
//>   GenericOpcodes.td «type0:$dst» note: `G_ZEXT` ties this result only to its other `type0` operands
//>   17:5 «widened_a» note: it arises in `widened_a`
//>   18:5 «widened_b» note: it also arises in `widened_b`
