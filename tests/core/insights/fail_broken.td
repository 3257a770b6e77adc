class Unit<int n> { int width = n; }
def Alu : Unit<1>;
def Wrong : Missing<Alu>, Unit<absent>;
//? Wrong Missing Alu Unit absent
def Cut : Unit<1 2 Alu;
//? Unit Alu

//> 3 Wrong: nothing
//> 3 Missing: nothing
//> 3 Alu: def ‹Alu› : ‹Unit› → 2:5
//> 3 Unit: class ‹Unit›<int n> → 1:7
//> 3 absent: nothing
//> 5 Unit: class ‹Unit›<int n> → 1:7
//> 5 Alu: def ‹Alu› : ‹Unit› → 2:5
