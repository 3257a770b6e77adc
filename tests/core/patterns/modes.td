include "toy.td"

def Wide : HwMode<[]>;
def Unmentioned : HwMode<[]>;
def Word : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;
let Size = 64 in {
  def WORD : RegisterClass<"Toy", [Word], 32, (add R0)>;
  // A mode has only the types that are listed from its first mention on.
  def LATE : RegisterClass<"Toy", [f32, Word], 32, (add R1)>;
}
def POINTER : RegClassByHwMode<[DefaultMode, Wide], [GPR, WIDE]>;

def : Pat<(abs WORD:$a), (ANY1 $a)>;
def : Pat<(bswap (i64 WORD:$a)), (ANY1 $a)>;
def : Pat<(bitreverse POINTER:$a), (ANY1 $a)>;
def : Pat<(fneg LATE:$a), (ANY1 $a)>;
// Each node is possible in some mode, but no mode suits both.
def loose : SDNode<"Toy::LOOSE", SDTypeProfile<1, 2, [SDTCisVT<0, i32>]>>;
def : Pat<(loose (i64 WORD:$a), (i32 WORD:$b)), (ANY2 $a, $b)>;

//> Src: (abs:{ *:[i32] } WORD:{ *:[i32] }:$a) - Complexity = 3
//> Dst: (ANY1:{ *:[i32] } ?:{ *:[i32] }:$a)
//> Src: (abs:{ *:[i64] } WORD:{ *:[i64] }:$a) - Complexity = 3
//> Dst: (ANY1:{ *:[i64] } ?:{ *:[i64] }:$a)
//> Src: (bswap:{ *:[i64] } WORD:{ *:[i64] }:$a) - Complexity = 3
//> Dst: (ANY1:{ *:[i64] } ?:{ *:[i64] }:$a)
//> Src: (bitreverse:{ *:[i32] } POINTER:{ *:[i32] }:$a) - Complexity = 3
//> Dst: (ANY1:{ *:[i32] } ?:{ *:[i32] }:$a)
//> Src: (bitreverse:{ *:[i64] } POINTER:{ *:[i64] }:$a) - Complexity = 3
//> Dst: (ANY1:{ *:[i64] } ?:{ *:[i64] }:$a)
//> Src: (fneg:{ *:[f32] } LATE:{ *:[f32] }:$a) - Complexity = 3
//> Dst: (ANY1:{ *:[f32] } ?:{ *:[f32] }:$a)
