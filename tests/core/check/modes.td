include "toy.td"

def Wide : HwMode<[Predicate<"ST->isWide()">]>;
def WordVT : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;
let Size = 64 in
def WORD : RegisterClass<"Toy", [WordVT], 32, (add X0)>;
def send : SDNode<"SEND", SDTypeProfile<0, 2, []>>;
def SEND : Inst<(outs), (ins WORD:$port, WORD:$word)>;

// The first instance exists in one mode, and the second in none.
multiclass Send<ValueType first, ValueType second> {
  def : Pat<(send (first WORD:$port),
                  (second WORD:$word)), (SEND $port, $word)>;
}
defm : Send<i64, i64>;
defm : Send<i64, i32>;

// Here the instruction's operands are what rule the modes out.
def : Pat<(send i32:$port, i64:$word), (SEND $port, $word)>;

//> 12:26 «WORD:$port» pattern-dropped: this pattern is dropped: no hardware mode suits all its types
//>   12:26 «WORD:$port» note: no type fits `$port` in `DefaultMode`
//>   12:20 «first» note: this cast narrows it
//>   16:13 «i64» note: the value comes by way of this
//>   13:27 «WORD:$word» note: no type fits `$word` in `Wide`
//>   13:20 «second» note: this cast narrows it
//>   16:18 «i32» note: the value comes by way of this
//>   note: it arises in `anonymous_14464`, as `llvm-tblgen` calls this record
//>   16:8 «Send<i64, i32>» note: in this use of `Send`
//> 19:53 «$word» pattern-dropped: this pattern is dropped: no hardware mode suits all its types
//>   19:53 «$word» note: no type fits `$word` in `DefaultMode`
//>   19:46 «$port» note: no type fits `$port` in `Wide`
//>   note: it arises in `anonymous_14465`, as `llvm-tblgen` calls this record
