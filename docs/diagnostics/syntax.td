// The text does not follow the grammar. Only the statement at fault is skipped.
class Base;
def A Base;
