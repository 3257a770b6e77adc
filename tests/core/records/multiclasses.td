class Inst<string s> { string asm = s; int cost = 0; }
class Cheap { int cost = -1; }
multiclass Forms<string m, list<int> sizes> {
  def _r : Inst<m>;
  def Prefixed#NAME : Inst<NAME>;
  foreach size = sizes in
    if !gt(size, 8) then def _#size : Inst<m # size>;
    else def _small : Inst<m>;
}
multiclass Family<string m> : Forms<m, []> {
  let cost = 2 in defm V : Forms<"v" # m, [8, 16]>;
}
defm ADD : Family<"add">;
defset list<Inst> cheap = {
  defm NOP : Forms<"nop", []>, Cheap;
}
def All { list<Inst> members = cheap; }

//> ------------- Classes -----------------
//> class Cheap {
//>   int cost = -1;
//> }
//> class Inst<string Inst:s = ?> {
//>   string asm = Inst:s;
//>   int cost = 0;
//> }
//> ------------- Defs -----------------
//> def ADDV_16 {	// Inst
//>   string asm = "vadd16";
//>   int cost = 2;
//> }
//> def ADDV_r {	// Inst
//>   string asm = "vadd";
//>   int cost = 2;
//> }
//> def ADDV_small {	// Inst
//>   string asm = "vadd";
//>   int cost = 2;
//> }
//> def ADD_r {	// Inst
//>   string asm = "add";
//>   int cost = 0;
//> }
//> def All {
//>   list<Inst> members = [NOP_r, PrefixedNOP];
//> }
//> def NOP_r {	// Inst Cheap
//>   string asm = "nop";
//>   int cost = -1;
//> }
//> def PrefixedADD {	// Inst
//>   string asm = "ADD";
//>   int cost = 0;
//> }
//> def PrefixedADDV {	// Inst
//>   string asm = "ADDV";
//>   int cost = 2;
//> }
//> def PrefixedNOP {	// Inst Cheap
//>   string asm = "NOP";
//>   int cost = -1;
//> }
