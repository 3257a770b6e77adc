// Every term must hold.
include "target.inc"

def Mine : Pat<(mul GPR:$a, GPR:$b), (TWO $a, $b)>;

//? type:v4f32
//? TYPE:V4F32
//? type:i64
//? type:i64 mode:DefaultMode
//? type:Word abs
//? inst:ONE
//? inst:one (xor ? ?) flip
//? inst:SWAP
//? pred:Fast
//? mode:Wide abs
//? file:test.td
//? file:target.inc swap
//? test.td:4
//? pred:$p
//? GPR:$p

//> type:v4f32
//>   found: VectorAdd
//> TYPE:V4F32
//>   found: VectorAdd
//> type:i64
//>   found: Abs_wide
//> type:i64 mode:DefaultMode
//>   found:
//> type:Word abs
//>   found: Abs_narrow Abs_wide
//> inst:ONE
//>   found: AndNot Flip Load LoadByte Count
//> inst:one (xor ? ?) flip
//>   found: Flip
//> inst:SWAP
//>   found: SWAP
//> pred:Fast
//>   found: Scaled
//> mode:Wide abs
//>   found: Abs_wide
//> file:test.td
//>   found: Mine
//> file:target.inc swap
//>   found: SWAP
//> test.td:4
//>   found: Mine
//> pred:$p
//>   found:
//> GPR:$p
//>   found: Load LoadByte
