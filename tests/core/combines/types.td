include "llvm/Target/Target.td"
include "llvm/Target/GlobalISel/Combine.td"

def Info : InstrInfo;
def T : Target { let InstructionSet = Info; }

def chain : GICombineRule<(defs root:$dst),
  (match (G_MUL i32:$dst, $x, 3)),
  (apply (G_FNEG $far, $near), (G_SUB $near, 0, $t), (G_FREEZE $t, $x), (G_ADD $dst, $far, 1))>;

def written : GICombineRule<(defs root:$dst),
  (match (G_CTPOP $dst, $x)),
  (apply (G_ZEXT v2i64:$wide, $x), (G_TRUNC GITypeOf<"$x">:$t, $wide),
         (G_SEXT_INREG $dst, $t, 300))>;

def Combiner : GICombiner<"Combiner", [
  chain, written]>;

//> chain
//>   `$dst` is `i32`, because the rule says so. The rule applies only if it is.
//>     the type is written on `$dst` «i32:$dst»
//>   In valid code `$x` is `i32`, like `$dst`. The rule itself does not check it.
//>     `G_MUL` ties `$x` to `$dst`: it declares both as `type0` «(G_MUL i32:$dst, $x, 3)»
//>     the type is written on `$dst` «i32:$dst»
//>   `3` has no type written on it, so it matches that constant in any type.
//>   `$far` has the type of `$dst`, the matched operand that it is tied to.
//>     `G_ADD` ties `$far` to `$dst`: it declares both as `type0` «(G_ADD $dst, $far, 1)»
//>     `$dst` is matched, and its type is read when the rule runs; it has been checked to be `i32` «i32:$dst»
//>   `$near` has the type of `$dst`, the matched operand that it is tied to.
//>     `G_FNEG` ties `$near` to `$far`: it declares both as `type0` «(G_FNEG $far, $near)»
//>     `G_ADD` ties `$far` to `$dst`: it declares both as `type0` «(G_ADD $dst, $far, 1)»
//>     `$dst` is matched, and its type is read when the rule runs; it has been checked to be `i32` «i32:$dst»
//>   `0` has the type of `$dst`, the matched operand that it is tied to.
//>     `G_SUB` ties `0` to `$near`: it declares both as `type0` «(G_SUB $near, 0, $t)»
//>     `G_FNEG` ties `$near` to `$far`: it declares both as `type0` «(G_FNEG $far, $near)»
//>     `G_ADD` ties `$far` to `$dst`: it declares both as `type0` «(G_ADD $dst, $far, 1)»
//>     `$dst` is matched, and its type is read when the rule runs; it has been checked to be `i32` «i32:$dst»
//>   `$t` has the type of `$dst`, the matched operand that it is tied to.
//>     `G_FREEZE` ties `$t` to `$x`: it declares both as `type0` «(G_FREEZE $t, $x)»
//>     `G_MUL` ties `$x` to `$dst`: it declares both as `type0` «(G_MUL i32:$dst, $x, 3)»
//>     `$dst` is matched, and its type is read when the rule runs; it has been checked to be `i32` «i32:$dst»
//>   `$dst` is `i32`, because the rule says so.
//>     the type is written on `$dst` «i32:$dst»
//>   `1` has the type of `$dst`, the matched operand that it is tied to.
//>     `G_ADD` ties `1` to `$dst`: it declares both as `type0` «(G_ADD $dst, $far, 1)»
//>     `$dst` is matched, and its type is read when the rule runs; it has been checked to be `i32` «i32:$dst»
//> chain: G_MUL
//>   G_MUL $dst, 3, $x: missed
//>   GIM_CheckSimplePredicate Predicate=GICXXPred_Simple_IsRule0Enabled // the rule is not turned off
//>   GIM_CheckOpcode MI=0 Opcode=TargetOpcode::G_MUL // the opcode is `G_MUL`
//>   GIM_RootCheckType Op=0 Type=GILLT_s32 // `$dst` is `i32`
//>   GIM_RecordRegType MI=0 Op=0 TempTypeIdx=-1 // remember the type of `$dst`
//>   GIM_CheckConstantInt8 MI=0 Op=2 Value=3 // the register holds `3`
//>   GIR_MakeTempReg TempRegID=4 TypeID=-1 // make a register of type `GITypeOf<$dst>` for `1`
//>   GIR_BuildConstant TempRegID=4 Val=1 // put `1` in it
//>   GIR_MakeTempReg TempRegID=3 TypeID=-1 // make a register of type `GITypeOf<$dst>` for `$far`
//>   GIR_MakeTempReg TempRegID=2 TypeID=-1 // make a register of type `GITypeOf<$dst>` for `0`
//>   GIR_BuildConstant TempRegID=2 Val=0 // put `0` in it
//>   GIR_MakeTempReg TempRegID=1 TypeID=-1 // make a register of type `GITypeOf<$dst>` for `$near`
//>   GIR_MakeTempReg TempRegID=0 TypeID=-1 // make a register of type `GITypeOf<$dst>` for `$t`
//>   GIR_BuildRootMI Opcode=TargetOpcode::G_FREEZE // start building `G_FREEZE`
//>   GIR_AddTempRegister InsnID=0 TempRegID=0 TempRegFlags=RegState::Define // add `$t` as a result
//>   GIR_RootToRootCopy OpIdx=1 // add the matched `$x`
//>   GIR_BuildMI InsnID=1 Opcode=TargetOpcode::G_SUB // start building `G_SUB`
//>   GIR_AddTempRegister InsnID=1 TempRegID=1 TempRegFlags=RegState::Define // add `$near` as a result
//>   GIR_AddSimpleTempRegister InsnID=1 TempRegID=2 // add the register for `0`
//>   GIR_AddSimpleTempRegister InsnID=1 TempRegID=0 // add the register for `$t`
//>   GIR_BuildMI InsnID=2 Opcode=TargetOpcode::G_FNEG // start building `G_FNEG`
//>   GIR_AddTempRegister InsnID=2 TempRegID=3 TempRegFlags=RegState::Define // add `$far` as a result
//>   GIR_AddSimpleTempRegister InsnID=2 TempRegID=1 // add the register for `$near`
//>   GIR_BuildMI InsnID=3 Opcode=TargetOpcode::G_ADD // start building `G_ADD`
//>   GIR_Copy NewInsnID=3 OldInsnID=0 OpIdx=0 // add the matched `$dst`
//>   GIR_AddSimpleTempRegister InsnID=3 TempRegID=3 // add the register for `$far`
//>   GIR_AddSimpleTempRegister InsnID=3 TempRegID=4 // add the register for `1`
//>   GIR_EraseRootFromParent_Done // erase the root, and finish
//> written
//>   `$dst` may have any type, which the rest of its class then has too.
//>     `G_SEXT_INREG` ties `$dst` to `$t`: it declares both as `type0` «(G_SEXT_INREG $dst, $t, 300)»
//>   `$x` may have any type: none is written, and no instruction of the rule itself ties it to another operand.
//>   `$wide` is `v2i64`, because the rule says so.
//>     the type is written on `$wide` «v2i64:$wide»
//>   `$t` is `GITypeOf<$x>`, because the rule says so.
//>     the type is written on `$t` «GITypeOf<"$x">:$t»
//>     `$x` is matched, and its type is read when the rule runs «$x»
//>   `300` has no type, since its instruction ties it to no matched operand. It is added as an immediate, not in a register.
//> written: G_CTPOP
//>   GIM_CheckSimplePredicate Predicate=GICXXPred_Simple_IsRule1Enabled // the rule is not turned off
//>   GIM_CheckOpcode MI=0 Opcode=TargetOpcode::G_CTPOP // the opcode is `G_CTPOP`
//>   GIM_RecordRegType MI=0 Op=1 TempTypeIdx=-1 // remember the type of `$x`
//>   GIR_MakeTempReg TempRegID=1 TypeID=-1 // make a register of type `GITypeOf<$x>` for `$t`
//>   GIR_MakeTempReg TempRegID=0 TypeID=GILLT_v2s64 // make a register of type `v2i64` for `$wide`
//>   GIR_BuildRootMI Opcode=TargetOpcode::G_ZEXT // start building `G_ZEXT`
//>   GIR_AddTempRegister InsnID=0 TempRegID=0 TempRegFlags=RegState::Define // add `$wide` as a result
//>   GIR_RootToRootCopy OpIdx=1 // add the matched `$x`
//>   GIR_BuildMI InsnID=1 Opcode=TargetOpcode::G_TRUNC // start building `G_TRUNC`
//>   GIR_AddTempRegister InsnID=1 TempRegID=1 TempRegFlags=RegState::Define // add `$t` as a result
//>   GIR_AddSimpleTempRegister InsnID=1 TempRegID=0 // add the register for `$wide`
//>   GIR_BuildMI InsnID=2 Opcode=TargetOpcode::G_SEXT_INREG // start building `G_SEXT_INREG`
//>   GIR_Copy NewInsnID=2 OldInsnID=0 OpIdx=0 // add the matched `$dst`
//>   GIR_AddSimpleTempRegister InsnID=2 TempRegID=1 // add the register for `$t`
//>   GIR_AddImm InsnID=2 Imm=300 // add the immediate `300`
//>   GIR_EraseRootFromParent_Done // erase the root, and finish
