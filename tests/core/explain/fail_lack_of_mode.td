include "toy.td"

def Wide : HwMode<[]>;
def OnlyWide : ValueTypeByHwMode<[Wide], [i64]>;
def BOTH : RegisterClass<"Toy", [i32, OnlyWide], 32, (add R0)>;
def ByMode : RegClassByHwMode<[DefaultMode, Wide], [BOTH, BOTH]>;
def Modal : Pat<(abs ByMode:$a), (ONE $a)>;
//? stage Modal inferred

//> 5:39 «OnlyWide» bad-hardware-mode: `OnlyWide` has no type in `DefaultMode`, but `BOTH` needs one there
//>   4:34 «[Wide]» note: `OnlyWide` has a type only in these modes
//>   6:52 «[BOTH, BOTH]» note: `ByMode` is `BOTH` in `DefaultMode`
//>
//> stage Modal inferred
//>   inferred: (abs ByMode:$a {fault: `OnlyWide` has no type in `DefaultMode`, but `BOTH` needs one there}) -> (ONE :$a), form 0
//>     dropped: `OnlyWide` has no type in `DefaultMode`, but `BOTH` needs one there
