// Something has grown past a fixed limit, most often because it refers to itself without end.
class Forever<int n> {
  int next = Forever<!add(n, 1)>.next;
}
def A : Forever<0>;
