include "toy.td"

def odd : SDNodeProperty;
def a : SDNode<"Toy::A", SDTNone, [odd]>;

def b : ComplexPattern<i32, 1, "select", [], [SDNPCommutative]>;

def c : SDNode<"Toy::C", SDTypeProfile<1, 0, [SDTCisVT<0, isVoid>]>>;

def d : SDNode<"Toy::D", SDTypeProfile<1, 0, [SDTCVecEltisVT<0, v4i32>]>>;

def e : SDNode<"Toy::E", SDTypeProfile<1, 0, [SDTypeConstraint<0>]>>;

def f : SDNode<"Toy::F", ?>;

def EMPTY : RegisterClass<"Toy", [i32], 32, (add)>;
def : Pat<(ctpop EMPTY:$a), (ONE $a)>;
def : Pat<(ctlz EMPTY:$a), (ONE $a)>;

def Twice : ValueTypeByHwMode<[DefaultMode, DefaultMode], [i32, i64]>;
def : Pat<(ctpop Twice:$a), (ANY1 $a)>;

//> 4:36 «odd» bad-property: `odd` is not a property that the selector knows
//> 6:47 «SDNPCommutative» bad-property: a `ComplexPattern` cannot have `SDNPCommutative`
//> 8:59 «isVoid» bad-type-profile: no value can have the type `isVoid`
//>   note: it arises in `anonymous_14459`, as `llvm-tblgen` calls this record
//> 10:65 «v4i32» bad-type-profile: the elements of a vector are integers or floats, not `v4i32`
//>   note: it arises in `anonymous_14461`, as `llvm-tblgen` calls this record
//> 12:47 «SDTypeConstraint<0>» bad-type-profile: this is not a kind of type constraint that the selector knows
//>   note: it arises in `anonymous_14463`, as `llvm-tblgen` calls this record
//> 14:5 «f» bad-field: `f` leaves `TypeProfile` unset
//> 16:5 «EMPTY» bad-register-class: `EMPTY` cannot hold a value: it has no registers
//> 20:45 «DefaultMode» bad-hardware-mode: `Twice` lists `DefaultMode` twice
