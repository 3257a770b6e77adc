// A bit or an element is selected that the value does not have.
def A {
  bits<4> opcode = 0;
  bit top = opcode{4};
}
