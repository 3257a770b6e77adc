// Two records, classes or variables have the same name.
def Apple;
def Apple;
