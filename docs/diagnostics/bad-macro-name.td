// The name after `-D` must be an identifier, with no value.
// Options: -DWIDE=1
def A;
