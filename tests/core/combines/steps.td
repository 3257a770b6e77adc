include "llvm/Target/Target.td"
include "llvm/Target/GlobalISel/Combine.td"

def Info : InstrInfo;
def T : Target { let InstructionSet = Info; }

def packs : GICombineRule<(defs root:$dst),
  (match (G_BUILD_VECTOR $dst, $first, GIVariadic<2, 4>:$rest)),
  (apply (G_MERGE_VALUES $dst, $rest, $first))>;

// The second intrinsic's number is not checked, as in llvm-tblgen.
def intrinsics : GICombineRule<(defs root:$dst),
  (match (int_bswap $t, $x), (int_bitreverse $dst, $t, (MIFlags NoUWrap, IsExact, (not FmNsz))):$mi),
  (apply (int_ctpop $dst, $x, (MIFlags $mi, NoSWrap, (not FmNsz))))>;

def memory : GICombineRule<(defs root:$store),
  (match (G_CONSTANT $zero, 0), (G_PTR_ADD $sum, $base, $zero), (G_STORE $v, $sum):$store),
  (apply (G_CONSTANT i64:$c, (i64 -5)), (G_STORE $c, $base):$store)>;

def Combiner : GICombiner<"Combiner", [
  packs, intrinsics, memory]>;
