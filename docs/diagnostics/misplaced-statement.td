// A statement stands where its kind is not allowed, such as a class in a loop.
foreach i = [1, 2] in {
  class Inner;
}
