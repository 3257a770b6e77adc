// The condition of an `assert` is false.
// Mend: The notes lead to the record and the arguments that broke it.
// Edit: 12 => 16
class Aligned<int size> {
  assert !eq(!and(size, 7), 0), "the size must be a multiple of 8";
}
def A : Aligned<12>;
