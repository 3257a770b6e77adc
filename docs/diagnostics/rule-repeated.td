// A combiner has a rule or a group twice. Only the first counts.
include "combine.inc"

def Combiner : GICombiner<"Combiner", [identity_combines, right_identity_zero]>;
