include "toy.td"

def : Pat<(mul GPR:$a, (ctpop GPR:$b)), (TWO $a, $b)>;
// No variant differs, has a constant first, or moves a physical register.
def : Pat<(xor GPR:$a, GPR:$b), (TWO $a, $b)>;
def : Pat<(xor GPR:$a, 7), (ONE $a)>;
def : Pat<(or R0, GPR:$a), (ONE $a)>;
// Three terms are reassociated.
def : Pat<(and (and GPR:$a, GPR:$b), 5), (TWO $a, $b)>;
// A name that is used twice tells leaves apart.
def : Pat<(sub GPR:$a, (add GPR:$a, GPR:$b)), (TWO $a, $b)>;

// A variant gives way to a pattern that is written so, but only under the same predicates.
def Fast : Predicate<"fast">;
def : Pat<(smax GPR:$a, (abs GPR:$b)), (TWO $a, $b)>;
def : Pat<(smax (abs GPR:$b), GPR:$a), (ANY2 $b, $a)>;
def : Pat<(smax (abs GPR:$b), GPR:$a), (THREE $a, $b, $b)>, Requires<[Fast]>;

def : Pat<(add 1, GPR:$a), (ONE $a)>;

//> Src: (mul:{ *:[i32] } GPR:{ *:[i32] }:$a, (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$b)) - Complexity = 6
//> Dst: (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b)
//> Src: (mul:{ *:[i32] } (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$b), GPR:{ *:[i32] }:$a) - Complexity = 6
//> Dst: (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b)
//> Src: (xor:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b) - Complexity = 3
//> Dst: (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b)
//> Src: (xor:{ *:[i32] } GPR:{ *:[i32] }:$a, 7:{ *:[i32] }) - Complexity = 8
//> Dst: (ONE:{ *:[i32] } ?:{ *:[i32] }:$a)
//> Src: (or:{ *:[i32] } R0:{ *:[i32] }, GPR:{ *:[i32] }:$a) - Complexity = 3
//> Dst: (ONE:{ *:[i32] } ?:{ *:[i32] }:$a)
//> Src: (and:{ *:[i32] } (and:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b), 5:{ *:[i32] }) - Complexity = 11
//> Dst: (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b)
//> Src: (and:{ *:[i32] } (and:{ *:[i32] } GPR:{ *:[i32] }:$a, 5:{ *:[i32] }), GPR:{ *:[i32] }:$b) - Complexity = 11
//> Dst: (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b)
//> Src: (and:{ *:[i32] } GPR:{ *:[i32] }:$b, (and:{ *:[i32] } GPR:{ *:[i32] }:$a, 5:{ *:[i32] })) - Complexity = 11
//> Dst: (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b)
//> Src: (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, (add:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)) - Complexity = 6
//> Dst: (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b)
//> Src: (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, (add:{ *:[i32] } GPR:{ *:[i32] }:$b, GPR:{ *:[i32] }:$a)) - Complexity = 6
//> Dst: (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b)
//> Src: (smax:{ *:[i32] } GPR:{ *:[i32] }:$a, (abs:{ *:[i32] } GPR:{ *:[i32] }:$b)) - Complexity = 6
//> Dst: (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b)
//> Src: (smax:{ *:[i32] } (abs:{ *:[i32] } GPR:{ *:[i32] }:$b), GPR:{ *:[i32] }:$a) - Complexity = 6
//> Dst: (ANY2:{ *:[i32] } ?:{ *:[i32] }:$b, ?:{ *:[i32] }:$a)
//> Src: (smax:{ *:[i32] } (abs:{ *:[i32] } GPR:{ *:[i32] }:$b), GPR:{ *:[i32] }:$a) - Complexity = 6
//> Dst: (THREE:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b, ?:{ *:[i32] }:$b)
//> Src: (smax:{ *:[i32] } GPR:{ *:[i32] }:$a, (abs:{ *:[i32] } GPR:{ *:[i32] }:$b)) - Complexity = 6
//> Dst: (THREE:{ *:[i32] } ?:{ *:[i32] }:$a, ?:{ *:[i32] }:$b, ?:{ *:[i32] }:$b)
