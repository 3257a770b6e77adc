def add; def GPR; def FPR; def i16;
class Pattern<dag from> { dag source = from; }
class Pat<dag from> : Pattern<from>;
class Info<Pattern unused = ?> { }
class Reg; def Wide : Reg; def Narrow : Reg;
class Op; def sub : Op; def mul : Op;
multiclass Binary<Op op, Reg rc = Wide> {
  def _rr : Pat<(op rc:$a, (i16 2))>;
}
multiclass Family<Op inner> {
  defm _n : Binary<inner, rc = Narrow>;
  defm _w : Binary<inner>;
}
defm SUB : Family<sub>;
foreach o = [sub, mul] in {
  defvar reg = Narrow;
  defm L#o : Binary<o, reg>;
}
// trace: SUB_n_rr source
// trace: SUB_n_rr source op
// trace: SUB_n_rr source (0)
// trace: SUB_w_rr source (0)
// trace: SUB_w_rr source (1) op
// trace: Lmul_rr source op
// trace: Lmul_rr source (0)

//> SUB_n_rr source: 8«(op rc:$a, (i16 2))»
//> SUB_n_rr source op: 8«op» 11«inner» 14«sub»
//> SUB_n_rr source (0): 8«rc:$a» 11«Narrow»
//> SUB_w_rr source (0): 8«rc:$a» 7«Wide»
//> SUB_w_rr source (1) op: 8«i16»
//> Lmul_rr source op: 8«op» 17«o» 15«mul»
//> Lmul_rr source (0): 8«rc:$a» 17«reg» 16«Narrow»
