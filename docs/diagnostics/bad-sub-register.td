// A register's sub-registers and their indices do not go together.
// Mend: Give one index for each sub-register, in the same order.
// Edit: [low] => [low, SubRegIndex<32, 32>]
include "toy.inc"

def low : SubRegIndex<32>;
def PAIR : RegisterWithSubRegs<"pair", [R0, R1]> {
  let SubRegIndices = [low];
}
