include "llvm/Target/Target.td"
include "llvm/Target/GlobalISel/Combine.td"

def Info : InstrInfo;
def T : Target { let InstructionSet = Info; }

def either_way : GICombinePatFrag<(outs root:$res), (ins $keep, gi_imm:$mask),
  [(pattern (G_AND $both, $keep, $mask), (G_OR $res, $keep, $both)),
   (pattern (G_AND $both, $keep, $mask), (G_OR $res, $both, $keep),
            [{ return fits(${both}, ${mask}); }])]>;
def absorb : GICombineRule<(defs root:$res),
  (match (either_way $res, $keep, (i8 -2))), (apply (GIReplaceReg $res, $keep))>;

def HasIt : Predicate<"hasIt()">;
let Predicates = [HasIt] in def opcodes : GICombineRule<(defs root:$mi, register_matchinfo:$info),
  (match (wip_match_opcode G_LOAD, G_STORE):$mi, [{ return find(*${mi}, ${info}); }]),
  (apply [{ print("\$\\n"); }])>;

def Combiner : GICombiner<"Combiner", [
  absorb, opcodes]>;
