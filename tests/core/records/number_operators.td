def Numbers {
  list<int> sums = [!add(1, 2, 3), !sub(1, 2), !mul(-2, 3, 4), !div(-7, 2)];
  list<int> logic = [!and(6, 3), !or(6, 3), !xor(6, 3), !not(6), !logtwo(1025)];
  list<int> shifts = [!shl(1, 63), !sra(-8, 1), !srl(-8, 60)];
  list<bit> order = [!eq(0b11, 3), !ne("a", "a"), !lt("a", "b"), !le(2, 2), !gt(1, 2), !ge(3, 2)];
  int wraps = !add(9223372036854775807, 1);
  int chosen = !cond(false : 1, !initialized(?) : 2, true : 3);
}
// `!if` evaluates one arm, and `!and` stops at zero.
class Guarded<int n> {
  int ratio = !if(n, !div(8, n), 0);
  int masked = !and(n, !div(8, n));
}
def Zero : Guarded<0>;

//> ------------- Classes -----------------
//> class Guarded<int Guarded:n = ?> {
//>   int ratio = !if(Guarded:n, !div(8, Guarded:n), 0);
//>   int masked = !and(Guarded:n, !div(8, Guarded:n));
//> }
//> ------------- Defs -----------------
//> def Numbers {
//>   list<int> sums = [6, -1, -24, -3];
//>   list<int> logic = [2, 7, 5, 0, 10];
//>   list<int> shifts = [-9223372036854775808, -4, 15];
//>   list<bit> order = [1, 0, 1, 1, 0, 1];
//>   int wraps = -9223372036854775808;
//>   int chosen = 3;
//> }
//> def Zero {	// Guarded
//>   int ratio = 0;
//>   int masked = 0;
//> }
