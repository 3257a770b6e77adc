// A value is still not known when its record is complete, as when it depends on a field that is
// `?`.
// Mend: Give a value to the field that it waits for.
// Edit: ? => 4
def A {
  int size = ?;
  int twice = !mul(size, 2);
}
