// A `let` around a record is applied after its parent classes, so it replaces the list that
// `Requires` was given. It does not add to it.
// Mend: List all the predicates in one place.
// Edit: , Requires<[HasHigh]>; =>  { let Predicates = [HasMul, HasHigh]; }
include "toy.inc"

def HasMul : Predicate<"ST->hasMul()">;
def HasHigh : Predicate<"ST->hasHigh()">;
let Predicates = [HasMul] in
def : Pat<(mulhu GPR:$a, GPR:$b), (TWO $a, $b)>, Requires<[HasHigh]>;
