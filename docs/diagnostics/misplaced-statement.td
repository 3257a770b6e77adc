// A statement stands where its kind is not allowed, such as a class in a loop.
// Mend: Move it to the top level. A loop can then make records of the class.
// Edit: class Inner; => def Inner#i;
foreach i = [1, 2] in {
  class Inner;
}
