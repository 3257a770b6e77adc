include "toy.td"

class Set<dag members> : RegisterClass<"Toy", [i32], 32, members>;

def A : Set<(sequence "R%u", 0, 4)>;

def B : Set<(sequence "R%u", 0)>;

def C : Set<(sub GPR)>;

def D : Set<(shl GPR, -1)>;

def E : Set<(decimate GPR, 0)>;

def F : Set<(xor GPR, R0)>;

def G : Set<(add R0, 1)>;

def H : Set<(add R0, i32)>;

def I : Set<(sequence "R%u", 0, 3, 0)>;

def J : Set<(sequence "R%s", 0, 3)>;

//> 5:23 «"R%u"» bad-set-expression: this sequence includes `R4`, which is not defined
//> 7:14 «sequence» bad-set-expression: `sequence` takes a format, two bounds and perhaps a stride, given 2 operands
//> 9:14 «sub» bad-set-expression: `sub` takes at least 2 sets, given 1 operand
//> 11:23 «-1» bad-set-expression: `shl` needs a number that is not negative here, not `-1`
//> 13:28 «0» bad-set-expression: `decimate` needs a positive number here, not `0`
//> 15:14 «xor» bad-set-expression: `xor` is not a set operator
//> 17:22 «1» bad-set-expression: `1` is neither a register nor a set of them
//> 19:13 «(add R0, i32)» bad-set-expression: `i32` is not a register
//> 21:36 «0» bad-set-expression: `sequence` needs a stride other than 0 here, not `0`
//> 23:23 «"R%s"» bad-set-expression: `sequence` needs a format such as `"R%u"`, not `"R%s"`
