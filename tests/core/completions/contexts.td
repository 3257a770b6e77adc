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

//> de| replacing 2
//>   def
//>   defm
//>   defset
//>   defvar
//> def X : U| replacing 1
//>   Unit <int n>
//>   User <string s, Unit u>
//> def X : Unit<1>, Us| replacing 2
//>   User <string s, Unit u>
//> defm X : U| replacing 1
//>   Units <int n>
//> defm X : Units<1>, U| replacing 1
//>   Unit <int n>
//>   User <string s, Unit u>
//>   Units <int n>
//> def U| replacing 0
//> def X : User<"", a| replacing 1
//>   alu Unit
//>   al
//>   all list<Unit>
//> def X : User<"", alu> { let u| replacing 1
//>   used bit
//>   units list<Unit>
//> def X : User<"", alu> { let used = 1; let units = [a| replacing 1
//>   alu Unit
//>   al
//>   all list<Unit>
//> def X : Unit<1> { int own; let | replacing 0
//>   own int
//>   next Unit
//>   width int
//> def X : Unit<1> { l| replacing 1
//>   let
//>   list
//> def X { list<U| replacing 1
//>   Unit <int n>
//>   User <string s, Unit u>
//> let used = 1, w| replacing 1
//>   width int
//> let units = [a| replacing 1
//>   alu Unit
//>   al
//>   all list<Unit>
//> let used = 1 i| replacing 0
//> class C<U| replacing 1
//>   Unit <int n>
//>   User <string s, Unit u>
//> class C<list<Unit> arg, int a| replacing 0
//> class C<list<Unit> arg> : Unit<a| replacing 1
//>   arg list<Unit>
//>   al
//>   all list<Unit>
//>   alu Unit
//> class C<Unit u> { int x = u.| replacing 0
//>   next Unit
//>   width int
//> class C<Unit u> { int x = u.next.w| replacing 1
//>   width int
//> defvar x = alu.| replacing 0
//>   next Unit
//>   width int
//> defvar x = !cast<Unit>("alu").| replacing 0
//>   next Unit
//>   width int
//> defvar x = User<"", alu>.| replacing 0
//>   used bit
//>   units list<Unit>
//> foreach v = all in def { int x = v.wi| replacing 2
//>   width int
//> defvar x = !listc| replacing 6
//>   !listconcat (a, b, …)
//> defvar x = !cas| replacing 4
//>   !cast <type>(a)
//> defvar x = !cast<U| replacing 1
//>   Unit <int n>
//>   User <string s, Unit u>
//> defvar x = !foreach(alpha, all, alp| replacing 3
//>   alpha
//> defvar x = (al alu:$first, $f| replacing 2
//>   $first
//> defvar x = nit| replacing 3
//>   Unit <int n>
