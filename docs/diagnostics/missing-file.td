// A file is not in the current folder or in any `-I` folder. Names that it might have defined are
// not reported as unknown.
// Mend: Check its spelling and case, and name its folder with `-I`. In the explorer, see [your own
// files](../own-files.md#descriptions).
include "Absent.td"
