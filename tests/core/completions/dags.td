include "toy.td"

//? def : Pat<(sh|
//? def : Pat<(add G|
//? def : Pat<(add GPR:$a, i3|
//? def : Pat<(add GPR:$a, GPR:$b), (TW|
//? def : Pat<(add GPR:$a, GPR:$b), (TWO $|
//? def : Pat<(add GPR:$a G|
