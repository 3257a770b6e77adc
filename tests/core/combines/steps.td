include "llvm/Target/Target.td"
include "llvm/Target/GlobalISel/Combine.td"

def Info : InstrInfo;
def T : Target { let InstructionSet = Info; }

def packs : GICombineRule<(defs root:$dst),
  (match (G_BUILD_VECTOR $dst, $first, GIVariadic<2, 4>:$rest)),
  (apply (G_MERGE_VALUES $dst, $rest, $first))>;

// The second intrinsic's number is not checked, as in llvm-tblgen.
def intrinsics : GICombineRule<(defs root:$dst),
  (match (int_bswap $t, $x), (int_bitreverse $dst, $t, (MIFlags NoUWrap, IsExact, (not FmNsz))):$mi),
  (apply (int_ctpop $dst, $x, (MIFlags $mi, NoSWrap, (not FmNsz))))>;

def memory : GICombineRule<(defs root:$store),
  (match (G_CONSTANT $zero, 0), (G_PTR_ADD $sum, $base, $zero), (G_STORE $v, $sum):$store),
  (apply (G_CONSTANT i64:$c, (i64 -5)), (G_STORE $c, $base):$store)>;

def Combiner : GICombiner<"Combiner", [
  packs, intrinsics, memory]>;

//> packs
//>   `$dst` may have any type: none is written, and no instruction of the rule itself ties it to another operand.
//>   `$first` may have any type, which the rest of its class then has too.
//>     `G_BUILD_VECTOR` ties `$first` to `$rest`: it declares both as `type1` «(G_BUILD_VECTOR $dst, $first, GIVariadic<2, 4>:$rest)»
//>     `G_MERGE_VALUES` ties `$first` to `$rest`: it declares both as `type1` «(G_MERGE_VALUES $dst, $rest, $first)»
//>   `$rest` stands for 2 to 4 operands of any types, because the rule says so.
//>     the type is written on `$rest` «GIVariadic<2, 4>:$rest»
//> packs: G_BUILD_VECTOR
//>   GIM_CheckSimplePredicate Predicate=GICXXPred_Simple_IsRule0Enabled // the rule is not turned off
//>   GIM_CheckOpcode MI=0 Opcode=TargetOpcode::G_BUILD_VECTOR // the opcode is `G_BUILD_VECTOR`
//>   GIM_CheckNumOperandsGE MI=0 Expected=4 // `$rest` stands for enough operands
//>   GIM_CheckNumOperandsLE MI=0 Expected=6 // `$rest` stands for few enough operands
//>   GIR_BuildRootMI Opcode=TargetOpcode::G_MERGE_VALUES // start building `G_MERGE_VALUES`
//>   GIR_RootToRootCopy OpIdx=0 // add the matched `$dst`
//>   GIR_CopyRemaining NewInsnID=0 OldInsnID=0 OpIdx=2 // add all of `$rest`
//>   GIR_RootToRootCopy OpIdx=1 // add the matched `$first`
//>   GIR_EraseRootFromParent_Done // erase the root, and finish
//> intrinsics
//>   `$t` may have any type: none is written, and no instruction of the rule itself ties it to another operand.
//>   `$x` may have any type: none is written, and no instruction of the rule itself ties it to another operand.
//>   `$dst` may have any type: none is written, and no instruction of the rule itself ties it to another operand.
//> intrinsics: int_bitreverse
//>   GIM_CheckSimplePredicate Predicate=GICXXPred_Simple_IsRule1Enabled // the rule is not turned off
//>   GIM_CheckOpcode MI=0 Opcode=TargetOpcode::G_INTRINSIC // the opcode is `int_bitreverse`
//>   GIM_CheckNumOperands MI=0 Expected=3 // `int_bitreverse` has exactly these operands
//>   GIM_CheckIntrinsicID MI=0 Op=1 ID=Intrinsic::bitreverse // the intrinsic is `int_bitreverse`
//>   GIM_MIFlags MI=0 Flags=MachineInstr::IsExact | MachineInstr::NoUWrap // `int_bitreverse` has all of these flags
//>   GIM_MIFlagsNot MI=0 Flags=MachineInstr::FmNsz // `int_bitreverse` has none of these flags
//>   GIM_RecordInsnIgnoreCopies DefineMI=1 MI=0 OpIdx=2 // find what defines `$t`
//>   GIM_CheckOpcode MI=1 Opcode=TargetOpcode::G_INTRINSIC // the opcode is `int_bswap`
//>   GIM_CheckNumOperands MI=1 Expected=3 // `int_bswap` has exactly these operands
//>   GIM_CheckIsSameOperandIgnoreCopies MI=1 OpIdx=0 OtherMI=0 OtherOpIdx=2 // `$t` is the same as where it was first met
//>   GIM_CheckIsSafeToFold NumInsns=1 // the other instructions can move down to the root
//>   GIR_BuildRootMI Opcode=TargetOpcode::G_INTRINSIC // start building `int_ctpop`
//>   GIR_RootToRootCopy OpIdx=0 // add the matched `$dst`
//>   GIR_AddIntrinsicID MI=0 ID=Intrinsic::ctpop // add the number of `int_ctpop`
//>   GIR_Copy NewInsnID=0 OldInsnID=1 OpIdx=2 // add the matched `$x`
//>   GIR_CopyMIFlags InsnID=0 OldInsnID=0 // give `int_ctpop` the flags of a matched instruction
//>   GIR_SetMIFlags InsnID=0 Flags=MachineInstr::NoSWrap // set these flags of `int_ctpop`
//>   GIR_UnsetMIFlags InsnID=0 Flags=MachineInstr::FmNsz // clear these flags of `int_ctpop`
//>   GIR_EraseRootFromParent_Done // erase the root, and finish
//> memory
//>   `$zero` may have any type: none is written, and no instruction of the rule itself ties it to another operand.
//>   `0` has no type written on it, so it matches that constant in any type.
//>   `$sum` may have any type, which the rest of its class then has too.
//>     `G_PTR_ADD` ties `$sum` to `$base`: it declares both as `ptype0` «(G_PTR_ADD $sum, $base, $zero)»
//>   `$base` may have any type, which the rest of its class then has too.
//>     `G_PTR_ADD` ties `$base` to `$sum`: it declares both as `ptype0` «(G_PTR_ADD $sum, $base, $zero)»
//>   `$v` may have any type: none is written, and no instruction of the rule itself ties it to another operand.
//>   `$c` is `i64`, because the rule says so.
//>     the type is written on `$c` «i64:$c»
//>   `-5` is `i64`, because the rule says so.
//>     the type is written on `-5` «(i64 -5)»
//> memory: G_STORE
//>   GIM_CheckSimplePredicate Predicate=GICXXPred_Simple_IsRule2Enabled // the rule is not turned off
//>   GIM_CheckOpcode MI=0 Opcode=TargetOpcode::G_STORE // the opcode is `G_STORE`
//>   GIM_RecordInsnIgnoreCopies DefineMI=1 MI=0 OpIdx=1 // find what defines `$sum`
//>   GIM_CheckOpcode MI=1 Opcode=TargetOpcode::G_PTR_ADD // the opcode is `G_PTR_ADD`
//>   GIM_RecordInsnIgnoreCopies DefineMI=2 MI=1 OpIdx=2 // find what defines `$zero`
//>   GIM_CheckOpcode MI=2 Opcode=TargetOpcode::G_CONSTANT // the opcode is `G_CONSTANT`
//>   GIM_CheckLiteralInt MI=2 Op=1 Value=0 // the immediate is `0`
//>   GIM_CheckIsSafeToFold NumInsns=2 // the other instructions can move down to the root
//>   GIR_MakeTempReg TempRegID=0 TypeID=GILLT_s64 // make a register of type `i64` for `$c`
//>   GIR_BuildRootMI Opcode=TargetOpcode::G_CONSTANT // start building `G_CONSTANT`
//>   GIR_AddTempRegister InsnID=0 TempRegID=0 TempRegFlags=RegState::Define // add `$c` as a result
//>   GIR_AddCImm InsnID=0 Type=GILLT_s64 Imm=-5 // add `-5` as a constant of type `i64`
//>   GIR_BuildMI InsnID=1 Opcode=TargetOpcode::G_STORE // start building `G_STORE`
//>   GIR_AddSimpleTempRegister InsnID=1 TempRegID=0 // add the register for `$c`
//>   GIR_Copy NewInsnID=1 OldInsnID=1 OpIdx=1 // add the matched `$base`
//>   GIR_MergeMemOperands InsnID=1 NumInsns=3 MergeInsnID=0 MergeInsnID=1 MergeInsnID=2 // give `G_STORE` the memory operands of all that was matched
//>   GIR_EraseRootFromParent_Done // erase the root, and finish
