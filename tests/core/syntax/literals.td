def 8bit {
  int decimal = -12;
  int signed = +7;
  int hex = 0xFFffFFffFFffFFff;
  int wrapped = 18446744073709551615;
  int lowest = -9223372036854775808;
  bits<4> binary = 0b0101;
  bit yes = true;
  string joined = "a\t" "b\"\\";
  /* Comments /* nest */ too. */
  code block = [{ if (x) {y}}] }];
  list<int> trailing = [1, 2,];
  list<string> empty = []<string>;
}

//> ------------- Classes -----------------
//> ------------- Defs -----------------
//> def 8bit {
//>   int decimal = -12;
//>   int signed = 7;
//>   int hex = -1;
//>   int wrapped = -1;
//>   int lowest = -9223372036854775808;
//>   bits<4> binary = { 0, 1, 0, 1 };
//>   bit yes = 1;
//>   string joined = "a	b"\";
//>   code block = [{ if (x) {y}}] }];
//>   list<int> trailing = [1, 2];
//>   list<string> empty = [];
//> }
