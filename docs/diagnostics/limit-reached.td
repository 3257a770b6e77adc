// Something has grown past a fixed limit, most often because it refers to itself without end.
// Mend: Give the recursion an end, or split the work. [Limits](../limits.md) lists each bound.
// Edit: Forever<!add(n, 1)>.next => !if(!eq(n, 8), n, Forever<!add(n, 1)>.next)
class Forever<int n> {
  int next = Forever<!add(n, 1)>.next;
}
def A : Forever<0>;
