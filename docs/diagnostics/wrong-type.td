// A value cannot be converted to the type that its place needs.
def Apple {
  int weight = "heavy";
}
