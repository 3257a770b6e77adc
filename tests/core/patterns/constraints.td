include "toy.td"

class Node<int operands, list<SDTypeConstraint> constraints>
    : SDNode<"Toy::"#NAME, SDTypeProfile<1, operands, constraints>>;
def element : Node<1, [SDTCisEltOfVec<0, 1>]>;
def half : Node<1, [SDTCisSubVecOfVec<0, 1>]>;
def floats : Node<1, [SDTCVecEltisVT<0, f32>, SDTCisSameNumEltsAs<0, 1>, SDTCisInt<1>]>;
def punned : Node<1, [SDTCisFP<0>, SDTCisSameSizeAs<0, 1>]>;
def narrowed : Node<1, [SDTCisOpSmallerThanOp<0, 1>]>;

def : Pat<(element v2i64:$v), (ANY1 $v)>;
def : Pat<(half v4i32:$v), (ANY1 $v)>;
def : Pat<(floats VEC:$v), (ANY1 $v)>;
def : Pat<(punned WIDE:$x), (ANY1 $x)>;
def : Pat<(narrowed WIDE:$x), (ANY1 $x)>;
def : Pat<(fpextend FPR:$x), (ANY1 $x)>;
def : Pat<(sext_inreg (abs imm:$x), i32), (ANY1 imm:$x)>;
// `iPTR` survives where nothing is more precise.
def : Pat<(i32 (extractelt v4i32:$v, 0)), (ANY1 $v)>;
// A `bitconvert` to the same type goes.
def : Pat<(ctlz (i32 (bitconvert GPR:$a))), (ONE $a)>;

//> Src: (element:{ *:[i64] } v2i64:{ *:[v2i64] }:$v) - Complexity = 3
//> Dst: (ANY1:{ *:[i64] } ?:{ *:[v2i64] }:$v)
//> Src: (half:{ *:[v2i32] } v4i32:{ *:[v4i32] }:$v) - Complexity = 3
//> Dst: (ANY1:{ *:[v2i32] } ?:{ *:[v4i32] }:$v)
//> Src: (floats:{ *:[v4f32] } VEC:{ *:[v4i32] }:$v) - Complexity = 3
//> Dst: (ANY1:{ *:[v4f32] } ?:{ *:[v4i32] }:$v)
//> Src: (punned:{ *:[f64] } WIDE:{ *:[i64] }:$x) - Complexity = 3
//> Dst: (ANY1:{ *:[f64] } ?:{ *:[i64] }:$x)
//> Src: (narrowed:{ *:[i32] } WIDE:{ *:[i64] }:$x) - Complexity = 3
//> Dst: (ANY1:{ *:[i32] } ?:{ *:[i64] }:$x)
//> Src: (fpextend:{ *:[f64] } FPR:{ *:[f32] }:$x) - Complexity = 3
//> Dst: (ANY1:{ *:[f64] } ?:{ *:[f32] }:$x)
//> Src: (sext_inreg:{ *:[i64] } (abs:{ *:[i64] } (imm:{ *:[i64] }):$x), i32:{ *:[Other] }) - Complexity = 9
//> Dst: (ANY1:{ *:[i64] } (imm:{ *:[i64] }):$x)
//> Src: (extractelt:{ *:[i32] } v4i32:{ *:[v4i32] }:$v, 0:{ *:[iPTR] }) - Complexity = 8
//> Dst: (ANY1:{ *:[i32] } ?:{ *:[v4i32] }:$v)
//> Src: (ctlz:{ *:[i32] } GPR:{ *:[i32] }:$a) - Complexity = 3
//> Dst: (ONE:{ *:[i32] } ?:{ *:[i32] }:$a)
