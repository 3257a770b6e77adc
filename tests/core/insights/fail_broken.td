class Unit<int n> { int width = n; }
def Alu : Unit<1>;
def Wrong : Missing<Alu>, Unit<absent>;
//? Wrong Missing Alu Unit absent
def Cut : Unit<1 2 Alu;
//? Unit Alu
