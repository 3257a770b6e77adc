class C<int n> { int x = n; }
multiclass M { def A; }
def Good : C<1>;
def A1 : Missing;
def A2 : M;
defm A3 : C<1>;
def A4 : C<nothing>;
def A5 : C<1> { let y = []; let x = Good.z; }
def Good;
class C;
defvar Good = 1;
def A6 { C c = !cast<C>("Later"); }
def Later : C<2>;
def Echo { C c = A4; C d = !cast<C>("A3_part"); }

//> 4:10 «Missing» unknown-class: `Missing` is not a known class
//> 5:10 «M» unknown-class: `M` is a multiclass; use `defm`
//> 6:11 «C» unknown-class: `C` is a class; use `def`
//> 7:12 «nothing» unknown-name: `nothing` is not defined
//> 8:21 «y» unknown-field: there is no field `y` to set
//> 8:42 «z» unknown-field: `Good` has no field `z`
//> 9:5 «Good» redefinition: `Good` is already defined
//>   3:5 «Good» note: the first definition is here
//> 10:7 «C» redefinition: class `C` is already defined
//>   1:7 «C» note: the first definition is here
//> 11:8 «Good» redefinition: `Good` is already defined
//>   3:5 «Good» note: the first definition is here
//> 12:16 «!cast<C>("Later")» unknown-name: `Later` is used before it is defined
//>   13:5 «Later» note: it is defined only here
//> kept: Good Later
