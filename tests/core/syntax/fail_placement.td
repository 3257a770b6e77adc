foreach i = [1] in class InLoop;
multiclass M {
  def A;
  defset list<int> set = {}
}
multiclass Empty {}

//> 1:26 «InLoop» misplaced-statement: this cannot be defined inside `foreach` or `if`
//>   1:9 «i» note: which starts here
//> 4:20 «set» misplaced-statement: this cannot be defined inside a multiclass
//>   2:12 «M» note: which starts here
//> 6:12 «Empty» syntax: a multiclass's body cannot be empty
//> kept:
