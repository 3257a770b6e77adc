include "toy.td"

def Fast : Predicate<"ST->isFast()">;
def Small : Predicate<"ST->isSmall()">;
def OTHER : Inst<(outs GPR:$d), (ins GPR:$a, GPR:$b)>;

// Names and register classes are not tested, and a variant counts.
def : Pat<(add GPR:$a, (abs GPR:$b)), (TWO $a, $b)> { let AddedComplexity = 1; }
def : Pat<(add (abs i32:$x), i32:$y), (OTHER $y, $x)>;

// The later one wins, for its cheaper result.
def : Pat<(bswap GPR:$a), (ONE (ONE $a))>;
def : Pat<(bswap GPR:$a), (ONE $a)>;

// A plain copy, and two instructions from one multiclass.
def : Pat<(sub GPR:$a, GPR:$b), (TWO $a, $b)>;
def : Pat<(sub GPR:$a, GPR:$b), (TWO $a, $b)>;
multiclass Binary<SDNode op> {
  def rr : Inst<(outs GPR:$d), (ins GPR:$a, GPR:$b), [(set GPR:$d, (op GPR:$a, GPR:$b))]>;
}
defm MIN : Binary<smin>;
defm MAX : Binary<smin>;

// None of these is shadowed: predicates, a tie or another alternative tells them apart.
def : Pat<(mul GPR:$a, GPR:$b), (TWO $a, $b)>, Requires<[Fast]>;
def : Pat<(mul GPR:$a, GPR:$b), (OTHER $a, $b)>, Requires<[Small]>;
def : Pat<(mul GPR:$a, GPR:$b), (OTHER $b, $a)>;
def : Pat<(sdiv GPR:$a, GPR:$a), (TWO $a, $a)>;
def : Pat<(sdiv GPR:$a, GPR:$b), (OTHER $a, $b)>;
def remainder : PatFrags<(ops node:$a, node:$b), [(srem node:$a, node:$b), (urem node:$a, node:$b)]>;
def : Pat<(srem GPR:$a, GPR:$b), (TWO $a, $b)>;
def : Pat<(remainder GPR:$a, GPR:$b), (OTHER $a, $b)>;

// These lose too, but as LLVM's own targets have them do on purpose.
foreach i = 0...1 in
def AND#i : Inst<(outs GPR:$d), (ins GPR:$a, GPR:$b), [(set GPR:$d, (and GPR:$a, GPR:$b))]>;
def SHORT : Inst<(outs GPR:$d), (ins GPR:$a, GPR:$b), [(set GPR:$d, (sub GPR:$a, GPR:$b))]>,
            Requires<[Small]>;

// A variant loses a tie with a pattern that is written so, even a later one. Both are selected.
def : Pat<(or GPR:$a, (abs GPR:$b)), (TWO $a, $b)>;
def : Pat<(or (abs i32:$x), i32:$y), (OTHER $y, $x)>;

//> 9:11 «(add (abs i32:$x), i32:$y)» pattern-shadowed: this pattern is never selected: an identical one always comes first
//>   8:11 «(add GPR:$a, (abs GPR:$b))» note: `anonymous_14459` matches the same and comes first, since its complexity is higher
//>   note: it arises in `anonymous_14460`, as `llvm-tblgen` calls this record
//> 12:11 «(bswap GPR:$a)» pattern-shadowed: this pattern is never selected: an identical one always comes first
//>   13:11 «(bswap GPR:$a)» note: `anonymous_14462` matches the same and comes first, since its result costs less
//>   note: it arises in `anonymous_14461`, as `llvm-tblgen` calls this record
//> 17:11 «(sub GPR:$a, GPR:$b)» pattern-shadowed: this pattern is never selected: an identical one always comes first
//>   16:11 «(sub GPR:$a, GPR:$b)» note: `anonymous_14463` matches the same and comes first, since it is defined earlier
//>   note: it arises in `anonymous_14464`, as `llvm-tblgen` calls this record
//> 19:55 «(set GPR:$d, (op GPR:$a, GPR:$b))» pattern-shadowed: this pattern is never selected: an identical one always comes first
//>   19:55 «(set GPR:$d, (op GPR:$a, GPR:$b))» note: `MINrr` matches the same and comes first, since it is defined earlier
//>   21:12 «Binary<smin>» note: that one is made here
//>   note: it arises in `MAXrr`
//>   22:12 «Binary<smin>» note: in this use of `Binary`
//> 36 remark: it is never selected: `AND0` matches the same and comes first, since it is defined earlier
//> 37 remark: it is never selected: `anonymous_14463` matches the same and comes first, since it is defined earlier
