// `!con` and `!foreach` drop the name of an operator, which the result would have to use.
include "toy.inc"

def : Pat<(abs !con((add:$sum GPR:$a), (add 1))), (ONE $a)>;
def : Pat<(ctpop !foreach(x, (add:$sum GPR:$a, GPR:$a), !subst(add, sub, x))), (ONE $a)>;
