// An operator cannot work on the value that it is given.
// Mend: Change the value, or guard the operator with `!if`.
// Edit: 1, 0 => 1, 2
def A {
  int share = !div(1, 0);
}
