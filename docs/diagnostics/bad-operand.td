// An operator cannot work on the value that it is given.
def A {
  int share = !div(1, 0);
}
