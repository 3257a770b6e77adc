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
