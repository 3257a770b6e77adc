include "toy.td"

def A : Predicate<"a">;
def B : Predicate<"b">;

// A `let` around an instruction, and one around a `defm`.
let Predicates = [A] in
def ABS : Inst<(outs GPR:$d), (ins GPR:$a), [(set GPR:$d, (abs GPR:$a))]>, Requires<[B]>;
multiclass Guarded<SDNode op, Predicate guard> {
  def : Pat<(op GPR:$a), (ONE $a)>, Requires<[guard]>;
}
let Predicates = [A] in
defm : Guarded<bswap, B>;

// The list may come through any class. A `let` inside a multiclass is often only a default.
class GuardedPat<dag source, list<Predicate> guards> : Pat<source, (TWO $a, $b)> {
  let Predicates = guards;
}
multiclass Inner<SDNode op> {
  let Predicates = [B] in
  def : Pat<(op GPR:$a, GPR:$b), (TWO $a, $b)>;
}
let Predicates = [A] in {
  def : GuardedPat<(add GPR:$a, GPR:$b), [B]>;
  defm : Inner<smin>;
}

// Nothing is lost here, or only a default.
class DefaultPat<dag source> : Pat<source, (TWO $a, $b)>, Requires<[B]>;
let Predicates = [A, B] in
def : Pat<(sub GPR:$a, GPR:$b), (TWO $a, $b)>, Requires<[B]>;
let Predicates = [A] in {
  def : DefaultPat<(mul GPR:$a, GPR:$b)>;
  let Predicates = [B] in
  def : Pat<(and GPR:$a, GPR:$b), (TWO $a, $b)>;
}

// A `defm` that names its own list may well mean to replace the other.
defm : Inner<smax>, Requires<[A]>;

//> 8:85 «[B]» predicates-replaced: `B` is lost: `Predicates` is replaced with `[A]`; list them together
//>   7:5 «Predicates = [A]» note: this is applied later, and replaces the whole list
//> 10:46 «[guard]» predicates-replaced: `B` is lost: `Predicates` is replaced with `[A]`; list them together
//>   12:5 «Predicates = [A]» note: this is applied later, and replaces the whole list
//>   note: it arises in `anonymous_14459`, as `llvm-tblgen` calls this record
//>   13:8 «Guarded<bswap, B>» note: in this use of `Guarded`
//> 24:42 «[B]» predicates-replaced: `B` is lost: `Predicates` is replaced with `[A]`; list them together
//>   23:5 «Predicates = [A]» note: this is applied later, and replaces the whole list
//>   note: it arises in `anonymous_14462`, as `llvm-tblgen` calls this record
//> 21 remark: `B` is lost: `Predicates` is replaced with `[A]`
//> 21 remark: `B` is lost: `Predicates` is replaced with `[A]`
