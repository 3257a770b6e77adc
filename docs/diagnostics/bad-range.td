// A bit or an element is selected that the value does not have.
// Mend: Count from 0: the last of four bits is 3.
// Edit: opcode{4} => opcode{3}
def A {
  bits<4> opcode = 0;
  bit top = opcode{4};
}
