// What is still being typed finds what it finds so far.
include "target.inc"

//? (add
//? (add (
//? (add (sh
//? (add (shl ? -
//? (add (shl GPR:
//? (add (shl GPR:{ *:[i3
//? (add (sub
//? swap typ
//? swap type:
//? swap type:i3
//? swap inst:SW
//? swap ^

//> «(»add
//>   note: `(` is not closed
//>   found: Scaled AddSmall
//> (add «(»
//>   note: `(` is not closed
//>   found: Scaled AddSmall
//> (add («sh»
//>   note: `sh` is unfinished «shl»
//>   found: Scaled AddSmall
//> (add «(»shl ? -
//>   note: `(` is not closed
//>   found: Scaled
//> (add «(»shl GPR:
//>   note: `(` is not closed
//>   found: Scaled
//> (add «(»shl GPR:{ *:[i3
//>   note: `(` is not closed
//>   found: Scaled
//> (add («sub»
//>   note: nothing has `sub` there
//>   found: Scaled AddSmall
//> swap «typ»
//>   note: nothing has `typ` there
//>   found: SWAP
//> swap «type:»
//>   note: `type:` needs a name
//>   found: SWAP
//> swap type:«i3»
//>   note: `i3` is unfinished «i32»
//>   found: SWAP
//> swap inst:«SW»
//>   note: `SW` is unfinished «SWAP»
//>   found: SWAP
//> swap «^»
//>   note: nothing has `^` there
//>   found: SWAP
