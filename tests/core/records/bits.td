class Format<bits<3> op, bit wide> {
  bits<4> rd;
  bits<12> Inst;
  let Inst{11-9} = op;
  let Inst{8...5} = rd;
  let Inst{0, 4} = {wide, !not(wide)};
  let Inst{1} = !cond(wide : wide, true : 0b1{0});
}
def Open : Format<5, 1>;
let Inst<3-2> = 0b10 in def Closed : Format<-1, 0> {
  let rd = 9;
  int number = rd;
  bits<2> reversed = 6{0...1};
}

//> ------------- Classes -----------------
//> class Format<bits<3> Format:op = { ?, ?, ? }, bit Format:wide = ?> {
//>   bits<4> rd = { ?, ?, ?, ? };
//>   bits<12> Inst = { Format:op{2}, Format:op{1}, Format:op{0}, rd{3}, rd{2}, rd{1}, rd{0}, !cast<bit>(!not(Format:wide)), ?, ?, !cond(Format:wide: Format:wide, 1: { 1 }){0}, Format:wide };
//> }
//> ------------- Defs -----------------
//> def Closed {	// Format
//>   bits<4> rd = { 1, 0, 0, 1 };
//>   bits<12> Inst = { 1, 1, 1, 1, 0, 0, 1, 1, 1, 0, 1, 0 };
//>   int number = 9;
//>   bits<2> reversed = { 0, 1 };
//> }
//> def Open {	// Format
//>   bits<4> rd = { ?, ?, ?, ? };
//>   bits<12> Inst = { 1, 0, 1, rd{3}, rd{2}, rd{1}, rd{0}, 0, ?, ?, 1, 1 };
//> }
