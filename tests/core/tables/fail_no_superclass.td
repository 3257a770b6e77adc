include "toy.td"

def A : Register<"a">;
def B : Register<"b">;
def C : Register<"c">;
def Left : RegisterClass<"Toy", [i32], 0, (add A, B)>;
def Right : RegisterClass<"Toy", [i32], 0, (add B, C)>;

//> 6:5 bad-register-class: the synthesised class `Left_and_Right` has no superclass to take its types from; a class whose alignment is 0, or whose registers are all artificial, cannot be one
