include "llvm/Target/Target.td"
include "llvm/Target/GlobalISel/Combine.td"

def Info : InstrInfo;
def T : Target { let InstructionSet = Info; }

def no_root : GICombineRule<(defs), (match (COPY $d, $x)), (apply [{}])>;
def misspelt_root : GICombineRule<(defs root:$dest), (match (COPY $dst, $x)), (apply [{}])>;
def input_root : GICombineRule<(defs root:$x), (match (COPY $d, $x)), (apply [{}])>;
def not_an_opcode : GICombineRule<(defs root:$d), (match (add $d, $x, $y)), (apply [{}])>;
def too_few : GICombineRule<(defs root:$d), (match (G_ADD $d, $x)), (apply [{}])>;
def too_many : GICombineRule<(defs root:$d), (match (G_FNEG $d, $x, $y)), (apply [{}])>;
def twice : GICombineRule<(defs root:$d), (match (COPY $d, $x), (COPY $d, $y)), (apply [{}])>;
def literal_result : GICombineRule<(defs root:$m), (match (COPY (i8 0), $x):$m), (apply [{}])>;
def pack_first : GICombineRule<(defs root:$d),
  (match (G_BUILD_VECTOR $d, GIVariadic<>:$xs, $y)), (apply [{}])>;
def type_of_match : GICombineRule<(defs root:$d),
  (match (COPY $d, $x)), (apply (COPY GITypeOf<"$x">:$d, $x))>;
def erases_result : GICombineRule<(defs root:$d), (match (COPY $d, $x)), (apply (GIEraseRoot))>;
def unknown_flags : GICombineRule<(defs root:$d),
  (match (COPY $d, $x)), (apply (COPY $d, $x, (MIFlags $mi)))>;
def idle_data : GICombineRule<(defs root:$d, register_matchinfo:$info),
  (match (COPY $d, $x)), (apply (COPY $d, $x))>;

def Combiner : GICombiner<"Combiner", [
  no_root, misspelt_root, input_root, not_an_opcode, too_few, too_many, twice, literal_result,
  pack_first, type_of_match, erases_result, unknown_flags, idle_data]>;

//> 7:29 «(defs)» bad-combine-root: `defs` must name the rule's root, as in `root:$dst`
//> 8:41 «root:$dest» bad-combine-root: nothing that is matched is named `$dest`; did you mean `$dst`?
//>   8:46 fix: write `$dst` «$dst»
//> 9:38 «root:$x» bad-combine-root: the root must be a matched pattern or its result, but `$x` is only an input
//>   9:65 «$x» note: it is used here
//> 10:59 «add» bad-combine-pattern: `add` is not an instruction, an intrinsic, a `GICombinePatFrag` or a builtin that `llvm-tblgen` knows
//> 11:53 «G_ADD» operand-count: `G_ADD` takes 3 operands, counting its 1 result; given 2
//>   GenericOpcodes.td «G_ADD» note: `G_ADD` is defined here
//> 12:69 «$y» operand-count: `G_FNEG` takes 2 operands, counting its 1 result; given 3
//>   GenericOpcodes.td «G_FNEG» note: `G_FNEG` is defined here
//> 13:71 «$d» bad-combine-operand: `$d` is defined twice
//>   13:56 «$d» note: it is already a result of `COPY`
//> 14:65 «(i8 0)» bad-combine-operand: a result of `COPY` cannot be a literal
//> 16:30 «GIVariadic<>:$xs» bad-combine-type: `$xs` cannot be a `GIVariadic` here: it is not the last operand
//> 18:39 «GITypeOf<"$x">:$d» bad-combine-type: `GITypeOf` cannot be the type of `$d`, which is matched
//>   18:16 «$d» note: it is matched here
//> 19:82 «GIEraseRoot» bad-combine-root: `GIEraseRoot` needs a root that is an instruction without results
//>   19:59 «COPY» note: the root has 1 result
//> 21:47 «(MIFlags $mi)» unknown-combine-name: flags are copied from a matched instruction, and none is named `$mi`
//> 22:46 «register_matchinfo:$info» bad-combine-rule: match data can be used only if `apply` is all C++
//>   23:34 «COPY» note: this is not C++
