// Each mistake is marked, and the search goes on without it.
include "target.inc"

//? (shl ? ?))
//? (add () ?) swap
//? ((add ? ?))
//? (shl ? é)
//? (shl GPR:x)
//? (shl ? 99999999999999999999)
//? (shl ? ? ?)
//? (i32 (shl ? ?) ?)
//? (add (shll ? ?) ?)
//? (bswap GRP:$a)
//? (bswap:{ *:[i33] } ?)
//? (add ? imm<<P:Predicate_smal>>)
//? swap type:v4f33
//? swap type: i32
//? swap inst:WITH_IMN
//? swap inst:add
//? swap pred:Fats
//? swap mode:Wibe
//? swap file:targte.inc
//? swap typ:i32
//? swap instruction:ONE
//? swap colour:red

//> (shl ? ?)«)»
//>   error: `)` closes nothing
//>   found: Scaled
//> (add («)» ?) swap
//>   error: a shape starts with an operator, or with `?` for any
//>   found: Scaled AddSmall
//> («(»add ? ?))
//>   error: a shape starts with an operator, or with `?` for any
//>   found: SWAP Scaled AndNot Flip Load LoadByte AddSmall SubBelow Count Broken Abs_narrow Abs_wide VectorAdd
//> (shl ? «é»)
//>   error: `é` has no meaning in a shape
//>   found: Scaled
//> (shl GPR:«x»)
//>   error: a `$name` must follow the colon
//>   found: Scaled
//> (shl ? «99999999999999999999»)
//>   error: `99999999999999999999` is not a number of 64 bits
//>   found: Scaled
//> (shl ? ? «?»)
//>   error: `shl` takes 2 operands
//>   found: Scaled
//> (i32 (shl ? ?) «?»)
//>   error: `i32` takes 1 operand
//>   found: Scaled
//> (add («shll» ? ?) ?)
//>   error: no operator or operand is named `shll` «shl»
//>   found: Scaled
//> (bswap «GRP»:$a)
//>   error: no operator or operand is named `GRP` «GPR»
//>   found: SWAP
//> (bswap:{ *:[«i33»] } ?)
//>   error: no value type is named `i33` «i32»
//>   found: SWAP
//> (add ? imm<<P:Predicate_«smal»>>)
//>   error: no fragment is named `smal` «small»
//>   found: AddSmall
//> swap type:«v4f33»
//>   error: no value type is named `v4f33` «v4f32»
//>   found: SWAP
//> swap «type:» i32
//>   error: `type:` needs a name
//>   found:
//> swap inst:«WITH_IMN»
//>   error: no instruction is named `WITH_IMN` «WITH_IMM»
//>   found: SWAP
//> swap inst:«add»
//>   error: no instruction is named `add`
//>   found: SWAP
//> swap pred:«Fats»
//>   error: no predicate is named `Fats` «Fast»
//>   found: SWAP
//> swap mode:«Wibe»
//>   error: no hardware mode is named `Wibe` «Wide»
//>   found: SWAP
//> swap file:«targte.inc»
//>   error: no file is named `targte.inc` «target.inc»
//>   found: SWAP
//> swap «typ:»i32
//>   error: `typ:` is not `type:`, `inst:`, `pred:`, `mode:` or `file:` «type:»
//>   found: SWAP
//> swap «instruction:»ONE
//>   error: `instruction:` is not `type:`, `inst:`, `pred:`, `mode:` or `file:` «inst:»
//>   found: SWAP
//> swap «colour:»red
//>   error: `colour:` is not `type:`, `inst:`, `pred:`, `mode:` or `file:`
//>   found: SWAP
