// A value is still not known when its record is complete, as when it depends on a field that is
// `?`.
def A {
  int size = ?;
  int twice = !mul(size, 2);
}
