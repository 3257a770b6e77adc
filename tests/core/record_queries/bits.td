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

//> history Op Inst:
//>   bits<16> = { ? × 6, 0b100, rd{3-0}, 0b110 }
//>   + 2:3 «bits<16> Inst» in class ‹Format› gives { ? × 16 }
//>   + 4:7 «Inst{2-0} = opcode» in class ‹Format› gives 0b101 (5)
//>       from 9:17 «5»
//>   + 5:7 «Inst{6...3} = rd» in class ‹Format› gives { rd{3-0} }
//>       from 3:3 «bits<4> rd»
//>   - 6:7 «Inst{7} = 1» in class ‹Format› gives 1
//>   + 8:5 «Inst<9, 8> = 2» around def Op gives 0b10 (2)
//>   + 9:26 «Inst{7} = 0» in def Op gives 0
//>   + 9:43 «Inst{1-0} = 0b10» in def Op gives 0b10 (2)
