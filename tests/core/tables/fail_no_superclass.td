include "toy.td"

def A : Register<"a">;
def B : Register<"b">;
def C : Register<"c">;
def Left : RegisterClass<"Toy", [i32], 0, (add A, B)>;
def Right : RegisterClass<"Toy", [i32], 0, (add B, C)>;
