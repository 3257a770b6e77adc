include "toy.td"

def Shown : Pat<(add GPR:$a, (ctpop "text")), (ONE $a)>;

//> 3:37 «"text"» bad-node: `"text"` is not a record, a number or a dag
//> (add GPR:$a, (ctpop "text")) -> (ONE $a)
//> form (add GPR:$a, (ctpop ?)), complexity 6, in {}
//>   add  node 3«add»
//>     GPR:$a  node 3«GPR:$a»
//>     ctpop  node 3«ctpop»
//>       ?  node 3«"text"»
//>   ONE  node 3«ONE»
//>     :$a  node 3«$a»
