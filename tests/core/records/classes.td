class Shape<int width, int lanes = 1, string label = "v" # lanes # "i" # width> {
  int size = !mul(width, lanes);
  string text = label # "." # NAME;
  int doubled = !add(size, size);
}
class Tag { field int late; int size = 3; }
class Wide<int n> : Shape<64, n>;

def Plain : Shape<8>;
def Named : Shape<lanes = 4, width = 16>;
def Both : Wide<2>, Tag { let late = doubled; }
let size = 5 in def Outer : Shape<1>;

//> ------------- Classes -----------------
//> class Shape<int Shape:width = ?, int Shape:lanes = 1, string Shape:label = !strconcat("v", !strconcat(!cast<string>(Shape:lanes), !strconcat("i", !cast<string>(Shape:width))))> {
//>   int size = !mul(Shape:width, Shape:lanes);
//>   string text = !strconcat(Shape:label, !strconcat(".", Shape:NAME));
//>   int doubled = !add(size, size);
//> }
//> class Tag {
//>   field int late = ?;
//>   int size = 3;
//> }
//> class Wide<int Wide:n = ?> {	// Shape
//>   int size = !mul(64, Wide:n);
//>   string text = !strconcat(!strconcat("v", !strconcat(!cast<string>(Wide:n), "i64")), !strconcat(".", Wide:NAME));
//>   int doubled = !add(size, size);
//> }
//> ------------- Defs -----------------
//> def Both {	// Shape Wide Tag
//>   field int late = 6;
//>   int size = 3;
//>   string text = "v2i64.Both";
//>   int doubled = 6;
//> }
//> def Named {	// Shape
//>   int size = 64;
//>   string text = "v4i16.Named";
//>   int doubled = 128;
//> }
//> def Outer {	// Shape
//>   int size = 5;
//>   string text = "v1i1.Outer";
//>   int doubled = 10;
//> }
//> def Plain {	// Shape
//>   int size = 8;
//>   string text = "v1i8.Plain";
//>   int doubled = 16;
//> }
