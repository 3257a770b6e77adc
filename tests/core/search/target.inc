// The patterns that the searches of this folder look among.
include "toy.td"

def Fast : Predicate<"ST->isFast()">;
def Wide : HwMode<[]>;
def Word : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;
def small : ImmLeaf<i32, [{ return Imm < 8; }]>;
class Below<int n> : ImmLeaf<i32, "return Imm < " # n # ";">;

def SLL : Inst<(outs GPR:$d), (ins GPR:$a)>;
def SWAP : Inst<(outs GPR:$d), (ins GPR:$a), [(set GPR:$d, (bswap GPR:$a))]>;
def Scaled : Pat<(add (shl GPR:$a, (i32 2)), GPR:$b), (TWO GPR:$a, GPR:$b)>, Requires<[Fast]>;
def AndNot : Pat<(and GPR:$a, (not GPR:$b)),
                 (TWO GPR:$a, (ONE GPR:$b))>;
def Flip : Pat<(xor GPR:$a, -1), (ONE $a)>;
def Load : Pat<(i32 (load GPR:$p)), (ONE $p)>;
def LoadByte : Pat<(i32 (zextloadi8 GPR:$p)), (ONE $p)>;
def AddSmall : Pat<(add GPR:$a, small:$n), (WITH_IMM $a, imm:$n)>;
def SubBelow : Pat<(sub GPR:$a, Below<4>:$n), (WITH_IMM $a, imm:$n)>;
def Count : Pat<(int_ctpop GPR:$a), (ONE $a)>;
def Broken : Pat<(fmul GPR:$a, GPR:$b), (TWO $a, $b)>;

multiclass Both<SDNode op> {
  def _narrow : Pat<(op (i32 Word:$a)), (ANY1 $a)>;
  def _wide : Pat<(op (i64 Word:$a)), (ANY1 $a)>;
}
defm Abs : Both<abs>;

class Lanes<ValueType vt, string name> : Pat<(vt (fadd VEC:$x, VEC:$y)),
                                             (!cast<Instruction>(name) VEC:$x, VEC:$y)>;
def VectorAdd : Lanes<v4f32, "ANY2">;
