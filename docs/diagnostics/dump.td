// What a `dump` statement prints. It is no fault.
dump "the answer is " # !mul(6, 7);
