include "llvm/Target/Target.td"
include "llvm/Target/GlobalISel/Combine.td"

def Info : InstrInfo;
def T : Target { let InstructionSet = Info; }

def literals : GICombineRule<(defs root:$d), (match (G_FREEZE $d, $x)),
  (apply (G_ICMP i1:$c, (i32 32), $x, $x), (G_FCONSTANT $f, 0), (G_SELECT $d, $c, $x, $f))>;
def dollar : GICombineRule<(defs root:$d), (match (G_FREEZE $d, $x)), (apply [{ use($x); }])>;
def idle: GICombineRule<(defs root:$d), (match (G_FREEZE $d, $x)), (apply (COPY $d))>;

def Combiner : GICombiner<"Combiner", [
  literals, dollar]>;

//> 8:25 «(i32 32)» misplaced-literal: `32` has a type, so it becomes a register that holds an integer, but `G_ICMP` takes an immediate here; leave out the type
//>   GenericOpcodes.td «unknown:$tst» note: the operand is declared here
//> 8:61 «0» misplaced-literal: `0` becomes an integer immediate, but `G_FCONSTANT` takes a floating-point immediate; build it in C++
//>   GenericOpcodes.td «unknown:$imm» note: the operand is declared here
//> 9:85 «$» suspicious-code: this `$` is passed on to C++; write `${name}`, or else `\$`
//> 10:76 «COPY» unused-rule-broken: `COPY` takes 2 operands, counting its 1 result; given 1
//>   Target.td «COPY» note: `COPY` is defined here
//>   note: this becomes an error once a combiner has the rule
