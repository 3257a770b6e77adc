include "toy.td"

foreach i = 0...63 in def a#i : SubRegIndex<1, i>;

//> 14:5 bad-sub-register: the 64 bits of a lane mask leave none for the index `low`
