// A file is not in the current folder or in any `-I` folder. Names that it might have defined are
// not reported as unknown.
include "Absent.td"
