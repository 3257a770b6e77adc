// A register's sub-registers and their indices do not go together.
include "toy.inc"

def low : SubRegIndex<32>;
def PAIR : RegisterWithSubRegs<"pair", [R0, R1]> {
  let SubRegIndices = [low];
}
