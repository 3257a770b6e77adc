def A { int x = 18446744073709551616; }
def B { string s = "a\qb"; }
def C { string s = "open; }
def D { int x = !nothing(1); }
def E { int x = 1 @ 2; }
def F { string s = “curly”; }
def Kept;
/* never closed

//> 1:17 «18446744073709551616» bad-token: this number does not fit in 64 bits
//> 2:22 «\qb"» bad-token: a string's escapes are `\\`, `\'`, `\"`, `\t` and `\n`
//> 3:20 «"open; }» bad-token: this string has no closing `"` on its line
//> 4:17 «!nothing» bad-token: there is no operator `!nothing`
//> 5:19 «@» bad-token: unexpected character `@`
//> 6:20 «“» bad-token: unexpected character U+201C; outside strings and comments, TableGen is plain ASCII
//> 6:26 «”» bad-token: unexpected character U+201D; outside strings and comments, TableGen is plain ASCII
//> 8:1 «/*» bad-token: this comment has no closing `*/`
//> kept: Kept
