// A combiner has a rule or a group twice. Only the first counts.
// Mend: Remove the second. The notes show which group brings in the first.
// Edit: , right_identity_zero =>
include "combine.inc"

def Combiner : GICombiner<"Combiner", [identity_combines, right_identity_zero]>;
