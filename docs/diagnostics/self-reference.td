// A field is set to itself.
class Base { int size = 0; }
def A : Base {
  let size = size;
}
