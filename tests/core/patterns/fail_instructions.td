include "toy.td"

def A : Inst<(outs GPR:$d), (ins GPR:$a), [(ctpop GPR:$a)]>;

def B : Inst<(outs GPR:$d), (ins GPR:$a), [(set GPR:$e, (ctpop GPR:$a))]>;

def C : Inst<(outs GPR:$d), (ins GPR:$a, GPR:$b), [(set GPR:$d, (ctpop GPR:$a))]>;

def D : Inst<(outs GPR:$d), (ins GPR:$a), [(set GPR:$d, (sub GPR:$a, GPR:$b))]>;

def E : Inst<(outs GPR:$d), (ins CCR:$a), [(set GPR:$d, (ctpop GPR:$a))]>;

def F : Inst<(outs GPR:$d), (ins GPR:$a), [(set imm:$d, (ctpop GPR:$a))]>;

def G : Inst<(outs GPR:$d), (ins GPR:$a), [(set GPR, (ctpop GPR:$a))]>;

def H : Inst<(outs GPR:$d), (ins GPR:$a), [(set GPR:$d, GPR:$d, (umullohi GPR:$a, GPR:$a))]>;

def I : Inst<(outs GPR:$d, GPR:$e), (ins GPR:$a), [(set GPR:$e, (ctpop GPR:$a))]>;

def J : Inst<(outs), (ins), [(set)]>;

def K : Inst<(outs GPR:$d), (ins GPR:$a), [(set GPR:$d, (ctpop GPR:$a))]> {
  let Predicates = [Predicate<?>];
}

//> 3:45 «ctpop» bad-set: the value of `ctpop` goes nowhere; wrap it in `(set …)`
//> 5:49 «GPR:$e» operand-mismatch: `$e` is not in the `outs` of `B`; did you mean `$d`?
//>   5:20 «GPR:$d» note: `$d` has no counterpart either
//>   5:53 fix: write `$d` «$d»
//> 7:42 «GPR:$b» operand-mismatch: the pattern of `C` does not use `$b`
//>   7:53 «set» note: the pattern starts here
//> 9:70 «GPR:$b» operand-mismatch: `$b` is not in the `ins` of `D`
//>   9:29 «(ins GPR:$a)» note: they are declared here
//> 11:64 «GPR:$a» operand-mismatch: `$a` is `GPR` in the pattern, but is declared as `CCR`
//>   11:34 «CCR:$a» note: it is declared here
//> 13:49 «imm:$d» bad-set: only a register, a register class or a value type can be set, not `imm`
//> 15:49 «GPR» bad-set: `GPR` needs a name, as in `GPR:$dst`
//> 17:57 «GPR:$d» bad-set: `$d` is set twice
//> 19:57 «GPR:$e» operand-mismatch: `$e` is set, but an output before it is not
//> 21:31 «set» bad-set: `set` takes registers and then a value
//> 24:21 «Predicate<?>» bad-field: `anonymous_14459` leaves `CondString` unset
//>   note: it arises in `anonymous_14459`, as `llvm-tblgen` calls this record
