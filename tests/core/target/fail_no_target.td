def Unrelated;

//> 1:1 «» no-target: no record derives from `Target`
