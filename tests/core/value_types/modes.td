include "toy.td"

def Long : HwMode<[]>;
def HalfVT : ValueTypeByHwMode<[DefaultMode, Long], [i8, i16]>;
def MyHalf : RegisterClass<"Toy", [HalfVT, v8f16], 16, (add R0, R1)> { let Size = 128; }
def MyShort : RegisterClass<"Toy", [i16], 16, (add R2)>;

def my_half : SDNode<"HALF", SDTypeProfile<1, 1, [SDTCisVT<0, HalfVT>, SDTCisSameAs<0, 1>]>>;
def my_any : SDNode<"ANY", SDTUnaryOp>;
def MY_UNUSED : Inst<(outs), (ins MyHalf:$a, i16imm:$b)>;
def MY_HALF : Inst<(outs MyHalf:$d), (ins MyHalf:$a)>;
def MyBoth : Pat<(my_half MyHalf:$a), (MY_HALF $a)>;
// It exists only in `Long`, so its `i32` is in no other mode.
def MyLong : Pat<(i32 (my_any (i16 MyHalf:$a))), (ANY1 $a)>;

// uses: i8
// uses: i8 Long
// uses: i16 DefaultMode
// uses: i16 Long
// uses: i32 DefaultMode
// uses: i32
// uses: i16 Absent
// uses: absent

//> i8: i8 (8 bits, integer), legal in {DefaultMode}
//>   MyHalf: 2 registers · in DefaultMode
//>   my_half: in 1 pattern · result
//>   MY_HALF: in 1 pattern · $d, $a
//>   MY_UNUSED: $a
//>   MyBoth: (my_half MyHalf:$a) → (MY_HALF $a)
//> i8 in Long: i8 (8 bits, integer), legal in {DefaultMode}
//> i16 in DefaultMode: i16 (16 bits, integer), legal in {DefaultMode Long}
//>   MyShort: 1 register
//>   MY_UNUSED: $b
//> i16 in Long: i16 (16 bits, integer), legal in {DefaultMode Long}
//>   MyHalf: 2 registers · in Long
//>   MyShort: 1 register
//>   my_half: in 1 pattern · result
//>   my_any: in 1 pattern
//>   MY_HALF: in 1 pattern · $d, $a
//>   MY_UNUSED: $a, $b
//>   MyBoth: (my_half MyHalf:$a) → (MY_HALF $a)
//>   MyLong: (i32 (my_any (i16 MyHalf:$a))) → (ANY1 $a)
//> i32 in DefaultMode: i32 (32 bits, integer), legal in {DefaultMode Long}
//> i32: i32 (32 bits, integer), legal in {DefaultMode Long}
//>   my_any: in 1 pattern
//>   MyLong: (i32 (my_any (i16 MyHalf:$a))) → (ANY1 $a)
//> i16 in Absent: i16 (16 bits, integer), legal in {DefaultMode Long}
//> absent:
//> MyHalf holds i8{DefaultMode} i16{Long} v8f16{DefaultMode Long}
//> MyShort holds i16{DefaultMode Long}
