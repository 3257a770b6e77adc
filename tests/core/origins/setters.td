class Base { int x = 1; int y = x; bits<2> b = 0; }
let x = 2 in class Derived : Base;
class Extra { int x = 3; }
multiclass M { def A : Base { let x = 4; } }
def Inherited : Base;
def ThroughLet : Derived;
def LastParent : Base, Extra;
let x = 5 in def Body : Base { let x = 6; let b{0} = 1; }
defm Plain : M;
defm Trailing : M, Extra;
let x = 7 in defm Around : M;
// trace: Inherited x
// trace: ThroughLet x
// trace: LastParent x
// trace: Body x
// trace: Body y
// trace: Body b
// trace: PlainA x
// trace: TrailingA x
// trace: AroundA x

//> Inherited x: 1«1»
//> ThroughLet x: 2«2»
//> LastParent x: 3«3»
//> Body x: 8«6»
//> Body y: 1«x» 8«6»
//> Body b: 8«b{0} = 1»
//> PlainA x: 4«4»
//> TrailingA x: 3«3»
//> AroundA x: 11«7»
