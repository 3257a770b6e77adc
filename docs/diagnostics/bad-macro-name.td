// The name after `-D` must be an identifier, with no value.
// Options: -DWIDE=1
// Mend: Give the name alone, as in `-DWIDE`. A macro is only defined or not.
def A;
