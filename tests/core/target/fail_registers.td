include "toy.td"

def A : RegisterClass<"Toy", [], 32, (add R0)>;

def B : RegisterClass<"Toy", [i32], 32, (add R0)> { let AltOrders = [(add R1)]; }

def C : RegisterClass<"Toy", [i32], 32, (add R0)> { let AllocationPriority = 32; }

def D : RegisterClass<"Toy", [i32], 32, (add R0)> { let CopyCost = 256; }

def Wide : HwMode<[]>;
def E : RegisterClass<"Toy", [ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>], 32, (add R0)>;

def Second : Target;

def Lopsided : RegisterWithSubRegs<"l", [R0, R1]> { let SubRegIndices = [low]; }

def Repeats : RegisterWithSubRegs<"r", [R0, R1]> { let SubRegIndices = [low, low]; }

def Doubled : RegisterWithSubRegs<"d", [R0, R0]> { let SubRegIndices = [low, high]; }

def Itself : Register<"i"> { let SubRegs = [!cast<Register>("Itself")]; let SubRegIndices = [low]; }

let SubRegIndices = [low, high] in {
  def P01 : RegisterWithSubRegs<"p", [X0, X1]>;
  def P12 : RegisterWithSubRegs<"q", [X1, X2]>;
}
def first : SubRegIndex<64>;
def second : SubRegIndex<64, 64>;
def Overlaps : RegisterWithSubRegs<"o", [P01, P12]> { let SubRegIndices = [first, second]; }

def Single : RegisterTuples<[low], [(add GPR)]>;

def Once : RegisterTuples<[low, high], [(add F0), (add F1)]>;
def Again : RegisterTuples<[low, high], [(add F0), (add F1)]>;

def Unnamed : RegisterTuples<[low, high], [(add V0, V1), (add V2, V3)], ["one"]>;

def both : ComposedSubRegIndex<low, high>;
def also : ComposedSubRegIndex<low, high>;

def Bare : RegisterClass<"Toy", [i32], 32, (add)>;
def Category : RegisterCategory<[Bare]>;

//> 3:30 «[]» bad-register-class: `A` needs at least one value type
//> 5:70 «(add R1)» bad-register-class: this order includes `R1`, which is not in `B`
//> 7:78 «32» bad-register-class: `AllocationPriority` must be from 0 to 31, not 32
//> 9:68 «256» bad-register-class: `CopyCost` must be from 0 to 255, not 256
//> 12:5 «E» bad-register-class: the size of `E` depends on the mode; give it `RegInfos` with a `DefaultMode`, or a `Size`
//> 14:5 «Second» redefinition: there can be only one `Target`
//>   toy.td «Toy» note: `Toy` is the first
//> 16:41 «[R0, R1]» bad-sub-register: `Lopsided` has 2 sub-registers, but 1 in `SubRegIndices`
//> 18:78 «low» bad-sub-register: `Repeats` uses the index `low` twice
//> 20:40 «[R0, R0]» bad-sub-register: `Doubled` has `R0` both as `low` and as `high`
//> 22:44 «[!cast<Register>("Itself")]» bad-sub-register: `Itself` contains itself, or its sub-registers are nested too deeply
//> 30:41 «[P01, P12]» bad-sub-register: `Overlaps` has `X1` both as `high` and as `second_then_low`
//> 32:36 «[(add GPR)]» bad-sub-register: a tuple needs at least 2 sub-registers
//> 35:5 «Again» bad-sub-register: `Again` makes the tuple `F0_F1`, which exists already
//> 37:73 «["one"]» bad-sub-register: `Unnamed` makes 2 tuples, but has 1 name
//> 39:5 «both» bad-sub-register: `both` and `also` are composed of the same two indices
//> 42:5 «Bare» bad-register-class: `Bare` cannot hold a value: it has no registers
