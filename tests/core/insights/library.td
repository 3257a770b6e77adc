include "toy.td"
//? toy
let AddedComplexity = 3 in
//? AddedComplexity
def P : Pat<(add GPR:$a, 1), (ONE $a)>;
//? Pat add GPR ONE
