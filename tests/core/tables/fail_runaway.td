include "toy.td"

foreach i = 0...19 in def S#i : Register<"s"#i>;
// Every subset is an intersection of some of these.
foreach i = 0...19 in
  def Without#i : RegisterClass<"Toy", [i32], 32,
                                (sub (sequence "S%u", 0, 19), !cast<Register>("S"#i))>;

//> 6:7 limit-reached: more than 16384 register classes would have to be synthesised
