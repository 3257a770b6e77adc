class Half<int n> : Missing { int x = n; }
class Partly { int x = 1; let y = 2; let x = absent; int z = 3; }
class Later;
def Early : Later;
class Later { int x = 1; }
def Open { int a; int b = a; }

//? fields class Half
//? history class Partly x
//? fields Early
//? history Open b
