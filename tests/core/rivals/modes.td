// Copies for modes come after all else that ties, and in the order in which patterns are read.
include "toy.td"

def IsWide : Predicate<"ST->isWide()">;
def Wide : HwMode<[IsWide]>;
def Word : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;
def WORD : RegisterClass<"Toy", [Word], 32, (add R0)> { let Size = 64; }

def Second : Pat<(abs WORD:$a), (ANY1 $a)>;
def First : Pat<(abs WORD:$b), (ANY1 $b)>;
def OWN : Inst<(outs WORD:$d), (ins WORD:$a), [(set WORD:$d, (abs WORD:$a))]>;
def Fixed : Pat<(abs GPR:$a), (ONE $a)>;

//> abs
//>   Fixed (abs GPR:$a): 3 for 1 node, cost 1
//>   OWN (abs WORD:$a): 3 for 1 node, cost 1
//>     the one before: its types do not depend on the mode
//>   First (abs WORD:$b): 3 for 1 node, cost 1
//>     the one before: it is an instruction's own pattern
//>   Second (abs WORD:$a): 3 for 1 node, cost 1
//>     the one before: its name sorts earlier
