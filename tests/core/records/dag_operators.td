class Op;
def ins : Op;
def outs : Op;
def GPR;
def FPR;
defvar d = (ins:$all GPR:$a, (outs GPR), $c);
def Dags {
  dag joined = !con(d, (? 1:$x), !dag(ins, [2, 3], ["y", ?]));
  dag mapped = !foreach(part, (ins GPR:$a, (outs GPR)), !subst(GPR, FPR, part));
  dag changed = !setdagname(!setdagarg(!setdagop(d, outs), "c", 5), 0, "z");
  dag renamed = !setdagopname(d, "other");
  Op op = !getdagop<Op>(d);
  list<string> names = [!getdagopname(d), !getdagname(d, 0), !getdagname(d, 1)];
  dag inner = !getdagarg<dag>(d, 1);
  int wrongType = !getdagarg<int>(d, "a");
}

//> ------------- Classes -----------------
//> class Op {
//> }
//> ------------- Defs -----------------
//> def Dags {
//>   dag joined = (ins:$all GPR:$a, (outs GPR), ?:$c, 1:$x, 2:$y, 3);
//>   dag mapped = (ins FPR:$a, (outs FPR));
//>   dag changed = (outs GPR:$z, (outs GPR), 5:$c);
//>   dag renamed = (ins:$other GPR:$a, (outs GPR), ?:$c);
//>   Op op = ins;
//>   list<string> names = ["all", "a", ?];
//>   dag inner = (outs GPR);
//>   int wrongType = ?;
//> }
//> def FPR {
//> }
//> def GPR {
//> }
//> def ins {	// Op
//> }
//> def outs {	// Op
//> }
