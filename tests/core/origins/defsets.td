class Type; def i8 : Type; def i16 : Type; def op;
class Info<Type t> { Type type = t; }
defvar byte = i8;
defset list<Info> All = {
  def Narrow : Info<byte>;
  def Wide : Info<i16>;
}
multiclass Leaf<Type t, Info i> { def _p { dag d = (op t, i); } }
multiclass Each<list<Info> infos> { foreach info = infos in defm _#info : Leaf<info.type, info>; }
multiclass Heir<list<Info> given> : Each<given>;
defm X : Heir<All>;
// trace: X_Narrow_p d (0)
// trace: X_Wide_p d (1)

//> X_Narrow_p d (0): 8«t» 9«info.type» 2«t» 5«byte» 3«i8»
//> X_Wide_p d (1): 8«i» 9«info» 6«Wide»
