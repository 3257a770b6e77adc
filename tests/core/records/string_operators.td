defvar s = "x";
def Strings {
  string lateWordIsText = "p" # s;
  string firstWordIsName = s # "p";
  string cased = !strconcat(!toupper("ab"), !tolower("CD"), [{e}]);
  string listed = !interleave([1, 0b10], ", ") # !interleave(["a", "b"], "-");
  string cut = !substr("register", 3) # !substr("register", 0, 3);
  list<int> found = [!find("banana", "an", 2), !find("banana", "x"), !size("abc"), !empty("")];
  string replaced = !subst("an", "AN", "banana");
  bit matches = !match("v4i32", "^v[0-9]+i");
  string shown = !repr([1, 2]) # !cast<string>(0b101);
}

//> ------------- Classes -----------------
//> ------------- Defs -----------------
//> def Strings {
//>   string lateWordIsText = "ps";
//>   string firstWordIsName = "xp";
//>   code cased = [{ABcde}];
//>   string listed = "1, 2a-b";
//>   string cut = "isterreg";
//>   list<int> found = [3, -1, 3, 1];
//>   string replaced = "bANANa";
//>   bit matches = 1;
//>   string shown = "[1, 2]5";
//> }
