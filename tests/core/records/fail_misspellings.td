class Register<int width> { int Size = width; int Half = !div(widht, 2); }
class Operand { int Width = 0; }
multiclass Arithmetic { def _r : Operand; }
def GPR32 : Operand;
def A : operand;
defm B : Arithmatic;
def C : Operand { let width = GPR32.Widt; let Width = GPR32.Widt; }
def D { Operand o = GRP32; Operand p = !cast<Operand>("GPR" # 33); Operand q = Unlike; }
def E : Early;
class Early;

//> 1:63 «widht» unknown-name: `widht` is not defined; did you mean `width`?
//>   1:63 fix: write `width` «width»
//> 5:9 «operand» unknown-class: `operand` is not a known class; did you mean `Operand`?
//>   5:9 fix: write `Operand` «Operand»
//> 6:10 «Arithmatic» unknown-class: `Arithmatic` is not a known multiclass; did you mean `Arithmetic`?
//>   6:10 fix: write `Arithmetic` «Arithmetic»
//> 7:23 «width» unknown-field: there is no field `width` to set; did you mean `Width`?
//>   7:23 fix: write `Width` «Width»
//> 7:61 «Widt» unknown-field: `GPR32` has no field `Widt`; did you mean `Width`?
//>   7:61 fix: write `Width` «Width»
//> 8:21 «GRP32» unknown-name: `GRP32` is not defined; did you mean `GPR32`?
//>   8:21 fix: write `GPR32` «GPR32»
//> 8:80 «Unlike» unknown-name: `Unlike` is not defined
//> 9:9 «Early» unknown-class: `Early` is used before it is defined
//>   10:7 «Early» note: it is defined only here
//> kept: GPR32
