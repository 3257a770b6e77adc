class C<int a, string b = "">;
def A1 : C;
def A2 : C<1, "", 3>;
def A3 : C<"one">;
def A4 : C<1, a = 2>;
def A5 : C<b = "", 1>;
def A6 : C<c = 1>;
def A7 : C<1>, C<2>;
class Self : Self;

//> 2:10 «C» bad-argument: `C` needs an argument for `a`
//>   1:13 «a» note: it is declared here
//> 3:19 «3» bad-argument: `C` takes 2 arguments, given 3
//>   1:7 «C» note: `C` is defined here
//> 4:12 «"one"» wrong-type: parameter `a` is `int`, given `string`
//>   1:13 «a» note: it is declared here
//> 5:15 «a = 2» bad-argument: `a` is given twice
//> 6:20 «1» bad-argument: an argument with no name cannot follow a named one
//>   1:7 «C» note: `C` is defined here
//> 7:12 «c = 1» bad-argument: `C` has no parameter `c`
//>   1:7 «C» note: `C` is defined here
//> 8:16 «C<2>» bad-inheritance: `C` is already inherited through an earlier parent
//> 9:14 «Self» bad-inheritance: a class cannot inherit from itself
//> kept:
