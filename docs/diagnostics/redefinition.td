// Two records, classes or variables have the same name.
// Mend: Rename one. In a loop or a multiclass, paste the iterator or `NAME` into the name.
// Edit: Apple => Pear
def Apple;
def Apple;
