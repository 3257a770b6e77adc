include "toy.td"

//? def : Pat<(sh|
//? def : Pat<(add G|
//? def : Pat<(add GPR:$a, i3|
//? def : Pat<(add GPR:$a, GPR:$b), (TW|
//? def : Pat<(add GPR:$a, GPR:$b), (TWO $|
//? def : Pat<(add GPR:$a G|

//> def : Pat<(sh| replacing 2
//>   shl SDNode
//>   shl_parts SDNode
//> def : Pat<(add G| replacing 1
//>   GPR RegisterClass
//>   Glue ValueType
//>   G_BR GenericInstruction
//>   G_OR GenericInstruction
//> def : Pat<(add GPR:$a, i3| replacing 2
//>   i32 VTInt
//>   i32imm Operand
//> def : Pat<(add GPR:$a, GPR:$b), (TW| replacing 2
//>   TWO Inst
//> def : Pat<(add GPR:$a, GPR:$b), (TWO $| replacing 1
//>   $a
//>   $b
//> def : Pat<(add GPR:$a G| replacing 0
