deftype Numbers = list<int>;
defvar ten = !range(10);
class Open<Numbers xs> {
  Numbers squares = !foreach(x, xs, !mul(x, x));
  int total = !foldl(0, xs, sum, x, !add(sum, x));
  Numbers odd = !filter(x, xs, !and(x, 1));
  Numbers picked = xs[0, 2...1];
}
def Lists : Open<!range(7, 0, -2)> {
  Numbers joined = !listconcat([!head(ten)], !tail([1, 2]), !listsplat(3, 2)) # ten[8-9];
  Numbers removed = !listremove(!listflatten([[1, 2], [3]]), [2]);
  Numbers single = ten[4,];
  Numbers positions = !range(["a", "b"]);
}

//> ------------- Classes -----------------
//> class Open<list<int> Open:xs = ?> {
//>   list<int> squares = !foreach(x, Open:xs, !mul(x, x));
//>   int total = !foldl(0, Open:xs, sum, x, !add(sum, x));
//>   list<int> odd = !filter(x, Open:xs, !and(x, 1));
//>   list<int> picked = Open:xs[[0, 2, 1]];
//> }
//> ------------- Defs -----------------
//> def Lists {	// Open
//>   list<int> squares = [49, 25, 9, 1];
//>   int total = 16;
//>   list<int> odd = [7, 5, 3, 1];
//>   list<int> picked = [7, 3, 5];
//>   list<int> joined = [0, 2, 3, 3, 8, 9];
//>   list<int> removed = [1, 3];
//>   list<int> single = [4];
//>   list<int> positions = [0, 1];
//> }
