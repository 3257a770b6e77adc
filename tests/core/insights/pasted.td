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
