include "toy.td"

def Fast : Predicate<"isFast()">;
multiclass Binary<SDNode op, RegisterClass RC> {
  let Predicates = [Fast] in
  def "" : Inst<(outs RC:$d), (ins RC:$a, i32imm:$n), [(set RC:$d, (op RC:$a, (i32 imm:$n)))]>;
}
foreach class_ = [WIDE] in
defm Shown : Binary<shl, class_>;

//> (set WIDE:$d, (shl WIDE:$a, (i32 imm:$n))) -> Shown
//> needs Fast: isFast()
//> made by defm Shown : Binary
//> made by foreach class_ = WIDE
//> form (shl WIDE:$a, imm:$n), complexity 6, in {DefaultMode}
//>   shl [i64]  node 6«op»  value 9«shl»
//>     WIDE:$a [i64]  node 6«RC:$a»  value 9«class_»  value 8«WIDE»
//>     imm:$n [i32]  node 6«imm:$n»  cast 6«i32»
//>   Shown [i64]  node 6«def»
//>     WIDE:$a [i64]  node 6«RC:$a»  value 9«class_»  value 8«WIDE»
//>     imm:$n [i32]  node 6«i32imm:$n»
