include "toy.td"
//? toy
let AddedComplexity = 3 in
//? AddedComplexity
def P : Pat<(add GPR:$a, 1), (ONE $a)>;
//? Pat add GPR ONE

//> 1 toy: file toy.td → toy.td
//> 3 AddedComplexity: field int AddedComplexity = 3, in P → TargetSelectionDAG.td
//> 5 Pat: class ‹Pat›<dag pattern, dag result> : ‹Pattern› → TargetSelectionDAG.td
//> 5 add: def ‹add› : ‹SDNode› → TargetSelectionDAG.td
//> 5 GPR: def ‹GPR› : ‹RegisterClass› → toy.td
//> 5 ONE: def ‹ONE› : ‹Inst› → toy.td
