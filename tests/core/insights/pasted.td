class Op;
def add : Op;
foreach sz = [8, 16] in def ADD#sz : Op;
//? ADD sz
//? ADD @ADD16
multiclass Forms<string stem> {
  def _rr : Op;
  def _alias { Op to = !cast<Op>(NAME#"_rr"); string text = "add"; }
//? cast Op NAME _rr add
//? _rr @Y_alias
  foreach sz = [8, 16] in def _#sz { Op to = !cast<Op>(stem#sz); string name = "AD"#D#sz; }
//? stem sz D @Y_16
}
defm X : Forms<"ADD">;
defm Y : Forms<"ADD">;
def User { Op made = Y_rr; Op plain = !cast<Op>("ADD8"); }
//? Y_rr ADD8

//> 3 ADD: def ‹ADD8› : ‹Op› → 3:29
//> 3 sz: loop variable int sz = 8, spelling ADD8, in ADD8 → 3:9
//> 3 ADD: def ‹ADD16› : ‹Op› → 3:29
//> 8 cast: def ‹X_rr› : ‹Op›, in X_alias → 7:7
//> 8 Op: class ‹Op› → 1:7
//> 8 NAME: template argument string NAME = "X", spelling X_rr, in X_alias → 7:7
//> 8 _rr: def ‹X_rr› : ‹Op›, in X_alias → 7:7
//> 8 add: 
//> 8 _rr: def ‹Y_rr› : ‹Op›, in Y_alias → 7:7
//> 11 stem: template argument string stem = "ADD", spelling ADD16, in Y_16 → 6:25
//> 11 sz: loop variable int sz = 16, spelling ADD16, in Y_16 → 11:11
//> 11 D: def ‹ADD16› : ‹Op›, in Y_16 → 3:29
//> 16 Y_rr: def ‹Y_rr› : ‹Op› → 7:7
//> 16 ADD8: def ‹ADD8› : ‹Op› → 3:29
