include "toy.td"

// The clash is far from where it surfaces, and `abs` on `$b` has no part in it.
def Far : Pat<(sub (abs (i64 WIDE:$a)),
                   (shl (bswap
                          GPR:$c),
                        (abs GPR:$b))),
              (ANY2 $a, (ANY2 $b, $c))>;
//? replay Far
//? stage Far inferred

// A template argument supplies the word.
multiclass Widen<ValueType from,
                 SDPatternOperator op> {
  def NAME : Pat<(i32 (op
                        from:$a)), (ANY1 $a)>;
}
foreach type = [i64] in
  defm Argument : Widen<type,
                        sext>;

// The constraint is inside a fragment of the library.
def Library : Pat<(i32 (load
                         FPR:$p)), (ANY1 $p)>;

// The user's own profile is at fault.
def MixProfile : SDTypeProfile<1, 1, [SDTCisVT<0, i32>,
                                      SDTCisFP<1>]>;
def mix : SDNode<"MIX", MixProfile>;
def Profile : Pat<(mix GPR:$a), (ONE $a)>;

// Only the second alternative is broken, so that is the one to draw.
def either : PatFrags<(ops node:$a), [(abs node:$a),
                                      (fneg node:$a)]>;
def Second : Pat<(either GPR:$a), (ONE $a)>;
//? stage Second inferred

// The clash surfaces in `ins`, but the pattern wrote the type.
def OWN : Inst<(outs GPR:$d), (ins GPR:$a),
               [(set GPR:$d, (trunc i64:$a))]>;

def Legal : Pat<(sext WIDE:$a), (ANY1 $a)>;
//? why Legal 0

def Count : Pat<(abs (sub GPR:$a)), (ONE $a)>;
//? replay Count
//? stage Count inferred

//> 4:16 «sub» type-conflict: no type fits `sub`
//>   4:26 «i64» note: this cast makes `$a` i64
//>   toy.td «[i32]» note: `$c` is in the register class `GPR`, which holds i32
//>   6:27 «GPR:$c» note: `GPR:$c` is used here
//>   4:21 «abs» note: `abs` needs its result to have the same type as `$a`
//>   5:26 «bswap» note: `bswap` needs its result to have the same type as `$c`
//>   5:21 «shl» note: `shl` needs its result to have the same type as `bswap`
//>   4:16 «sub» note: `sub` needs its result to have the same type as `abs`
//>   4:16 «sub» note: `sub` needs its result to have the same type as `shl`
//> 15:24 «op» type-conflict: no type fits `sext`
//>   15:19 «i32» note: this cast makes it i32
//>   16:25 «from:$a» note: `$a` is written as `i64`
//>   18:17 «i64» note: `i64` is given here
//>   15:24 «op» note: `sext` needs its result to be wider than `$a`
//>   20:25 «sext» note: `sext` is given here
//>   note: it arises in `Argument`
//>   19:19 «Widen<type,» note: in this use of `Widen`
//>   18:1 «foreach type» note: in the turn where `type` is `i64`
//> 24:26 «FPR:$p» type-conflict: no type fits `$p`
//>   toy.td «[f32, f64]» note: it is in the register class `FPR`, which holds f32 or f64
//>   23:25 «load» note: `load` needs it to be a pointer
//> 30:24 «GPR:$a» type-conflict: no type fits `$a`, operand 1 of `mix`
//>   toy.td «[i32]» note: it is in the register class `GPR`, which holds i32
//>   28:39 «SDTCisFP<1>» note: `mix` needs it to be floating-point
//> 35:19 «either» type-conflict: no type fits `abs`
//>   35:19 «either» note: `abs` needs its result to be an integer
//>   33:40 «abs» note: `abs` is used here
//>   35:19 «either» note: `fneg` needs its result to be floating-point
//>   34:40 «fneg» note: `fneg` is used here
//>   35:19 «either» note: `fneg` needs `$a` to have the same type as its result
//>   35:19 «either» note: `abs` needs its result to have the same type as `$a`
//> 39:36 «GPR:$a» type-conflict: no type fits `$a`, operand `$a` of `OWN`
//>   40:37 «i64:$a» note: it is written as `i64`
//>   39:36 «GPR:$a» note: operand `$a` of `OWN` is declared as `GPR`, which is i32
//>   toy.td «[i32]» note: `GPR` gets its type here
//> 42:18 «sext» type-conflict: no type fits `sext`
//>   toy.td «[i64]» note: `$a` is in the register class `WIDE`, which holds i64
//>   42:18 «sext» note: it needs a legal type, which is one that some register class holds: i32, i64, f32, f64 or one of 4 other types
//>   42:18 «sext» note: `sext` needs its result to be wider than `$a`
//> 45:23 «sub» operand-count: `sub` takes 2 operands, given 1
//>   TargetSelectionDAG.td «SDTIntBinOp» note: the operands of `sub` are declared here
//>
//> replay Far
//>   #2 this cast makes `$a` i64; that removes every other type
//>   #5 `$c` is in the register class `GPR`, which holds i32; that removes every other type
//>   #7 `$b` is in the register class `GPR`, which holds i32; that removes every other type
//>   #1 (#2) `abs` needs its result to have the same type as `$a`; that leaves only i64
//>   #4 (#5) `bswap` needs its result to have the same type as `$c`; that leaves only i32
//>   #6 (#7) `abs` needs its result to have the same type as `$b`; that leaves only i32
//>   #3 (#4) `shl` needs its result to have the same type as `bswap`; that leaves only i32
//>   #0 (#1) `sub` needs its result to have the same type as `abs`; that leaves only i64
//>   conflict #0 (#3) `sub` needs its result to have the same type as `shl`; that removes i64, leaving no type
//>
//> stage Far inferred
//>   inferred: (sub {fault: no type fits `sub`} (abs WIDE:$a) (shl (bswap GPR:$c) (abs GPR:$b))) -> (ANY2 :$a (ANY2 :$b :$c)), form 0
//>     dropped: no type fits `sub`
//>
//> stage Second inferred
//>   inferred: (either {fault: no type fits `abs`} GPR:$a) -> (ONE :$a), form 0
//>     dropped: no type fits `abs`
//>
//> why Legal 0
//> no type fits `sext`, because of the register class `WIDE`, the target's legal types and the type profile of `sext`
//>   #1 `$a` is in the register class `WIDE`, which holds i64; that removes every other type
//>      register class «[i64]» node «WIDE:$a»
//>   #0 `sext` needs a legal type, which is one that some register class holds: i32, i64, f32, f64 or one of 4 other types
//>      legal types «[i32]» legal types «[i64]» legal types «[v4i32, v2i64, v4f32, v2i32]»
//>   #0 `sext` needs its result to be wider than `$a`; that removes i32, i64, f32, f64 and 4 vector types, leaving no type
//>      type profile «SDTCisOpSmallerThanOp<1, 0>» operator «sext»
//>
//> replay Count
//>   #2 `$a` is in the register class `GPR`, which holds i32; that removes every other type
//>   conflict (#1) `sub` takes 2 operands, given 1
//>
//> stage Count inferred
//>   inferred: (abs (sub {fault: `sub` takes 2 operands, given 1} GPR:$a)) -> (ONE :$a), form 0
//>     dropped: `sub` takes 2 operands, given 1
