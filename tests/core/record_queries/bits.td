class Format<bits<3> opcode> {
  bits<16> Inst;
  bits<4> rd;
  let Inst{2-0} = opcode;
  let Inst{6...3} = rd;
  let Inst{7} = 1;
}
let Inst<9, 8> = 2 in
def Op : Format<5> { let Inst{7} = 0; let Inst{1-0} = 0b10; }

//? history Op Inst
