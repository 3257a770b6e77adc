// Some characters make no token of the language, as with a string that its line does not close.
def A {
  string name = "a;
}
