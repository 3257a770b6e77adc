include "toy.td"

def unprefixed : Intrinsic<[]>;

def int_renamed : Intrinsic<[], [], [], "renamed">;

let TargetPrefix = "toy" in def int_other_thing : Intrinsic<[]>;

def int_again : Intrinsic<[], [], [], "llvm.trap">;

def int_x86_stray : Intrinsic<[]>;

def int_contrary : Intrinsic<[], [], [IntrNoMem, IntrReadMem]>;

def int_aaa : Intrinsic<[llvm_anyint_ty]>;
def int_aaa_i32 : Intrinsic<[]>;

//> 3:5 «unprefixed» bad-intrinsic: the name of an intrinsic must start with `int_`
//> 5:5 «int_renamed» bad-intrinsic: `renamed` must start with `llvm.`
//> 7:33 «int_other_thing» bad-intrinsic: `llvm.other.thing` must start with `llvm.toy.`
//> 9:5 «int_again» bad-intrinsic: there is already an intrinsic named `llvm.trap`
//>   Intrinsics.td «int_trap» note: `int_trap` is defined here
//> 11:5 «int_x86_stray» bad-intrinsic: `llvm.x86.stray` is named like an intrinsic of `x86`, but has no `TargetPrefix`
//>   IntrinsicsX86.td «int_x86_aadd32» note: `int_x86_aadd32` is defined here
//> 13:50 «IntrReadMem» bad-intrinsic: `IntrReadMem` contradicts an earlier property, which rules out reading
//> 16:5 «int_aaa_i32» bad-intrinsic: `llvm.aaa.i32` could be taken for an overload of `llvm.aaa`
//>   15:5 «int_aaa» note: `int_aaa` is defined here
