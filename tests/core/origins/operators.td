class Reg<int n> { int size = n; }
def ins; def A : Reg<8>; def B : Reg<16>; def C : Reg<32>;
class Info<Reg r> { Reg rc = r; dag operand = (ins r:$i); }
def Stored : Info<B>;
class Inst<bit masked, list<Reg> regs, Info info> {
  dag joined = !con((ins A:$a), !if(masked, (ins C:$mask), (ins)), info.operand);
  dag built = !dag(ins, !filter(r, regs, !gt(r.size, 8)), ?);
  dag folded = !foldl((ins), regs, all, r, !con(all, (ins r)));
  list<Reg> picked = [regs[2], Info<A>.rc, !cast<Reg>("B"), !head(!tail(regs))];
}
def I : Inst<true, [A, B] # [C], Stored>;
// trace: I joined (1)
// trace: I joined (2)
// trace: I built (1)
// trace: I folded (1)
// trace: I picked [0]
// trace: I picked [1]
// trace: I picked [2]
// trace: I picked [2] size
// trace: I picked [3]

//> I joined (1): 6«C:$mask»
//> I joined (2): 3«r:$i» 4«B»
//> I built (1): 11«C»
//> I folded (1): 8«r» 11«B»
//> I picked [0]: 9«regs[2]» 11«C»
//> I picked [1]: 9«Info<A>.rc» 3«r» 9«A»
//> I picked [2]: 9«!cast<Reg>("B")»
//> I picked [2] size: 1«n» 2«16»
//> I picked [3]: 9«!head(!tail(regs))» 11«B»
