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

//> 1:21 «Missing» unknown-class: `Missing` is not a known class
//> 2:31 «y» unknown-field: there is no field `y` to set
//> 2:46 «absent» unknown-name: `absent` is not defined
//> 6:5 «Open» unresolved: field `b` of `Open` has no final value: `a` is unset, or depends on itself
//> fields class Half:
//>   class ‹Half›<int n>
//> history class Partly x:
//>   int = 1
//>   - 2:16 «int x = 1» in class ‹Partly› gives 1
//>   + 2:42 «x = absent» in class ‹Partly› gives ?
//> fields Early:
//>   def ‹Early› : ‹Later›
//>   Early -> Later
//> history Open b:
//>   int = a
//>   + 6:19 «int b = a» in def Open gives a
//>       from 6:12 «int a»
