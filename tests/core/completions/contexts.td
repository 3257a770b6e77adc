class Unit<int n> { int width = n; Unit next = ?; }
class User<string s, Unit u> { list<Unit> units = []; bit used = 0; }
multiclass Units<int n> { def _a : Unit<n>; }
def alu : Unit<1>;
def al;
defvar all = [alu];

//? de|
//? def X : U|
//? def X : Unit<1>, Us|
//? defm X : U|
//? defm X : Units<1>, U|
//? def U|
//? def X : User<"", a|
//? def X : User<"", alu> { let u|
//? def X : User<"", alu> { let used = 1; let units = [a|
//? def X : Unit<1> { int own; let |
//? def X : Unit<1> { l|
//? def X { list<U|
//? let used = 1, w|
//? let units = [a|
//? let used = 1 i|
//? class C<U|
//? class C<list<Unit> arg, int a|
//? class C<list<Unit> arg> : Unit<a|
//? class C<Unit u> { int x = u.|
//? class C<Unit u> { int x = u.next.w|
//? defvar x = alu.|
//? defvar x = !cast<Unit>("alu").|
//? defvar x = User<"", alu>.|
//? foreach v = all in def { int x = v.wi|
//? defvar x = !listc|
//? defvar x = !cas|
//? defvar x = !cast<U|
//? defvar x = !foreach(alpha, all, alp|
//? defvar x = (al alu:$first, $f|
//? defvar x = nit|
