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

//> absorb
//>   `$both` may have any type. It belongs to `either_way`, and inference does not look inside fragments.
//>   `$keep` may have any type: none is written, and no instruction of the rule itself ties it to another operand.
//>   `-2` is `i8`, because the rule says so. The rule applies only if it is.
//>     the type is written on `-2` «(i8 -2)»
//>   `$res` may have any type: none is written, and no instruction of the rule itself ties it to another operand.
//> absorb: G_OR, either_way #1
//>   G_AND $both, -2, $keep: missed
//>   G_OR $res, $both, $keep: G_OR, either_way #2
//>   GIM_CheckSimplePredicate Predicate=GICXXPred_Simple_IsRule0Enabled // the rule is not turned off
//>   GIM_CheckOpcode MI=0 Opcode=TargetOpcode::G_OR // the opcode is `G_OR`
//>   GIM_RecordInsnIgnoreCopies DefineMI=1 MI=0 OpIdx=2 // find what defines `$both`
//>   GIM_CheckOpcode MI=1 Opcode=TargetOpcode::G_AND // the opcode is `G_AND`
//>   GIM_CheckType MI=1 Op=2 Type=GILLT_s8 // `-2` is `i8`
//>   GIM_CheckIsSameOperandIgnoreCopies MI=1 OpIdx=1 OtherMI=0 OtherOpIdx=1 // `$keep` is the same as where it was first met
//>   GIM_CheckConstantInt8 MI=1 Op=2 Value=-2 // the register holds `-2`
//>   GIM_CheckCanReplaceReg OldInsnID=0 OldOpIdx=0 NewInsnID=0 NewOpIdx=1 // another register can stand for `$res`
//>   GIM_CheckIsSafeToFold NumInsns=1 // the other instructions can move down to the root
//>   GIR_ReplaceReg OldInsnID=0 OldOpIdx=0 NewInsnID=0 NewOpIdx=1 // replace every use of `$res`
//>   GIR_EraseRootFromParent_Done // erase the root, and finish
//> absorb: G_OR, either_way #2
//>   G_AND $both, -2, $keep: missed
//>   G_OR $res, $keep, $both: G_OR, either_way #1
//>   GIM_CheckSimplePredicate Predicate=GICXXPred_Simple_IsRule0Enabled // the rule is not turned off
//>   GIM_CheckOpcode MI=0 Opcode=TargetOpcode::G_OR // the opcode is `G_OR`
//>   GIM_RecordInsnIgnoreCopies DefineMI=1 MI=0 OpIdx=1 // find what defines `$both`
//>   GIM_CheckOpcode MI=1 Opcode=TargetOpcode::G_AND // the opcode is `G_AND`
//>   GIM_CheckType MI=1 Op=2 Type=GILLT_s8 // `-2` is `i8`
//>   GIM_CheckConstantInt8 MI=1 Op=2 Value=-2 // the register holds `-2`
//>   GIM_CheckIsSameOperandIgnoreCopies MI=0 OpIdx=2 OtherMI=1 OtherOpIdx=1 // `$keep` is the same as where it was first met
//>   GIM_CheckCxxInsnPredicate MI=0 // this C++ returns true
//> return fits(State.MIs[0]->getOperand(1), -2);
//>   GIM_CheckCanReplaceReg OldInsnID=0 OldOpIdx=0 NewInsnID=1 NewOpIdx=1 // another register can stand for `$res`
//>   GIM_CheckIsSafeToFold NumInsns=1 // the other instructions can move down to the root
//>   GIR_ReplaceReg OldInsnID=0 OldOpIdx=0 NewInsnID=1 NewOpIdx=1 // replace every use of `$res`
//>   GIR_EraseRootFromParent_Done // erase the root, and finish
//> opcodes
//> opcodes: G_LOAD
//>   GIM_CheckFeatures Features=GIFBS_HasIt // the subtarget has the rule's predicates
//>   GIM_CheckSimplePredicate Predicate=GICXXPred_Simple_IsRule1Enabled // the rule is not turned off
//>   GIM_CheckOpcode MI=0 Opcode=TargetOpcode::G_LOAD // the opcode is `G_LOAD`
//>   GIR_DoneWithCustomAction // run this C++, and finish unless it returns false
//> Register GIMatchData_info;
//> // Match Patterns
//> if(![&](){return find(*State.MIs[0], GIMatchData_info);}()) {
//>   return false;
//> }
//> // Apply Patterns
//> print("$\n");
//> opcodes: G_STORE
//>   GIM_CheckFeatures Features=GIFBS_HasIt // the subtarget has the rule's predicates
//>   GIM_CheckSimplePredicate Predicate=GICXXPred_Simple_IsRule1Enabled // the rule is not turned off
//>   GIM_CheckOpcode MI=0 Opcode=TargetOpcode::G_STORE // the opcode is `G_STORE`
//>   GIR_DoneWithCustomAction // run this C++, and finish unless it returns false
//> Register GIMatchData_info;
//> // Match Patterns
//> if(![&](){return find(*State.MIs[0], GIMatchData_info);}()) {
//>   return false;
//> }
//> // Apply Patterns
//> print("$\n");
