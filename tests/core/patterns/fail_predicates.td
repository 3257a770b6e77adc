include "toy.td"

// Each is an error only because a pattern uses it.
class Access : PatFrag<(ops node:$p), (ld node:$p)>;
class Uses<PatFrag fragment> : Pat<(i32 (fragment GPR:$p)), (ONE $p)>;
def idle : Access { let IsLoad = true; }

def alone : Access { let IsLoad = true; }
def : Uses<alone>;

def both : Access { let IsLoad = true; let IsStore = true; let MemoryVT = i8; }
def : Uses<both>;

def truncating : Access { let IsLoad = true; let IsTruncStore = false; }
def : Uses<truncating>;

def extended : Access { let IsLoad = true; let IsSignExtLoad = true; let IsZeroExtLoad = true; }
def : Uses<extended>;

def mixed : PatFrags<(ops), [(i32 imm), (i32 undef)], [{ test }]>;
def : Pat<(sub GPR:$a, (mixed)), (ONE $a)>;

def immediate : ImmLeaf<i32, [{ test }]> { let MemoryVT = i8; }
def : Pat<(sub GPR:$a, immediate:$b), (WITH_IMM $a, imm:$b)>;

//> 8:35 «true» bad-predicate: `IsLoad` tests nothing by itself; also set a field such as `MemoryVT`
//> 11:54 «true» bad-predicate: `IsStore` and `IsLoad` exclude each other
//> 14:65 «false» bad-predicate: `IsTruncStore` needs `IsStore`
//> 17:90 «true» bad-predicate: `IsZeroExtLoad` and `IsSignExtLoad` exclude each other
//> 20:5 «mixed» bad-predicate: the predicate of `mixed` would have to test both `ConstantSDNode` and `SDNode` nodes
//> 23:59 «i8» bad-predicate: `immediate` tests an immediate, so it cannot set `MemoryVT`
