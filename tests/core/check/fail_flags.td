include "toy.td"

// The flag is denied through a template argument, and implied by an intrinsic.
let TargetPrefix = "toy" in
def int_toy_peek : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrReadMem]>;
multiclass Unary<SDPatternOperator op, bit loads> {
  let mayLoad = loads in
  def r : Inst<(outs GPR:$d), (ins GPR:$a), [(set GPR:$d, (op GPR:$a))]>;
}
defm ABS : Unary<abs, false>;
defm PEEK : Unary<int_toy_peek,
                  false>;

// Here the node is inside a fragment.
def poke : SDNode<"POKE", SDTypeProfile<0, 1, [SDTCisVT<0, i32>]>, [SDNPHasChain, SDNPMayStore]>;
def poke_abs : PatFrag<(ops node:$a), (poke (abs node:$a))>;
let mayStore = false in
def POKE : Inst<(outs), (ins GPR:$a)>;
def : Pat<(poke_abs GPR:$a), (POKE $a)>;

//> 8:60 «op» flag-mismatch: `int_toy_peek` may load, but `PEEKr` lacks `mayLoad`
//>   11:19 «int_toy_peek» note: the value comes by way of this
//>   5:60 «[IntrReadMem]» note: these properties say that `int_toy_peek` may load
//>   7:17 «loads» note: `mayLoad` of `PEEKr` is cleared here
//>   12:19 «false» note: the value comes by way of this
//>   note: it arises in `PEEKr`
//>   11:13 «Unary<int_toy_peek,» note: in this use of `Unary`
//> 19:12 «poke_abs» flag-mismatch: `poke` may store, but `POKE` lacks `mayStore`
//>   16:40 «poke» note: `poke` comes from this fragment
//>   15:68 «[SDNPHasChain, SDNPMayStore]» note: these properties say that `poke` may store
//>   17:16 «false» note: `mayStore` of `POKE` is cleared here
//>   note: it arises in `anonymous_14461`, as `llvm-tblgen` calls this record
