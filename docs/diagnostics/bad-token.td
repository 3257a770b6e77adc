// Some characters make no token of the language, as with a string that its line does not close.
// Mend: Close the string on its line. Longer text goes between `[{` and `}]`.
// Edit: "a; => "a";
def A {
  string name = "a;
}
