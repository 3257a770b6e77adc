// A field is set to itself.
// Mend: Take the value from a template argument or from another field.
// Edit: size = size => size = 4
class Base { int size = 0; }
def A : Base {
  let size = size;
}
