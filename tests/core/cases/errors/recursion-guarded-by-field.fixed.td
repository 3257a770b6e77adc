// backend: -print-records
// The corrected form of recursion-guarded-by-field.td.
class Log2<int n> {
  defvar done = !le(n, 1);
  int value = !if(done, 0,
                  !add(1, Log2<!srl(n, 1)>.value));
}
def Align64 { int shift = Log2<64>.value; }
