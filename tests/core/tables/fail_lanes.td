include "toy.td"

foreach i = 0...63 in def a#i : SubRegIndex<1, i>;
