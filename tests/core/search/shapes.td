// A shape is found at any depth of any form, of the result, or of the dags as written.
include "target.inc"

//? (add (shl ? ?) ?)
//? (add ? (shl ? ?))
//? (add (shl))
//? (shl ? 2)
//? (shl ? 0x3)
//? ^(shl ? ?)
//? ^(bswap ?)
//? (set ? (bswap ?))
//? (? (shl ? ?))
//? (ADD, GPR:$any, $other)
//? (not ?)
//? (xor ? -1)
//? (and (not ?) ?)
//? (load ?)
//? (ld ?)
//? (zextload ?)
//? (add ? small)
//? (add ? imm)
//? (? ? Below<4>)
//? (? ? ImmLeaf)
//? (v4f32 (fadd ? ?))
//? (i64 (abs ?))
//? (abs i64)
//? (TWO ? (ONE ?))
//? (fmul ? ?)
//? (and ? ?) (ONE ?)

//> (add (shl ? ?) ?)
//>   found: Scaled
//> (add ? (shl ? ?))
//>   found: Scaled
//> (add (shl))
//>   found: Scaled
//> (shl ? 2)
//>   found: Scaled
//> (shl ? 0x3)
//>   found:
//> ^(shl ? ?)
//>   found:
//> ^(bswap ?)
//>   found: SWAP
//> (set ? (bswap ?))
//>   found: SWAP
//> (? (shl ? ?))
//>   found: Scaled
//> (ADD, GPR:$any, $other)
//>   found: Scaled AddSmall
//> (not ?)
//>   found: AndNot Flip
//> (xor ? -1)
//>   found: AndNot Flip
//> (and (not ?) ?)
//>   found: AndNot
//> (load ?)
//>   found: Load
//> (ld ?)
//>   found: Load LoadByte
//> (zextload ?)
//>   found: LoadByte
//> (add ? small)
//>   found: AddSmall
//> (add ? imm)
//>   found: AddSmall
//> (? ? Below<4>)
//>   found: SubBelow
//> (? ? ImmLeaf)
//>   found: AddSmall SubBelow
//> (v4f32 (fadd ? ?))
//>   found: VectorAdd
//> (i64 (abs ?))
//>   found: Abs_wide
//> (abs i64)
//>   found: Abs_wide
//> (TWO ? (ONE ?))
//>   found: AndNot
//> (fmul ? ?)
//>   found: Broken
//> (and ? ?) (ONE ?)
//>   found: AndNot
