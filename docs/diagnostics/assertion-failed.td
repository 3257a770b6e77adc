// The condition of an `assert` is false.
class Aligned<int size> {
  assert !eq(!and(size, 7), 0), "the size must be a multiple of 8";
}
def A : Aligned<12>;
