include "toy.td"

def Wide : HwMode<[]>;
def Unmentioned : HwMode<[]>;
def Word : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;
def Shown : Pat<(mul (i32 Word:$a), (abs Word:$b)), (ANY2 $a, $b)>;

//> (mul (i32 Word:$a), (abs Word:$b)) -> (ANY2 $a, $b)
//> form (mul Word:$a, (abs Word:$b)), complexity 6, in {DefaultMode Unmentioned}
//>   mul DefaultMode,Unmentioned=[i32] Wide=[]  node 6«mul»
//>     Word:$a DefaultMode,Unmentioned=[i32] Wide=[]  node 6«Word:$a»  cast 6«i32»
//>     abs DefaultMode,Unmentioned=[i32] Wide=[]  node 6«abs»
//>       Word:$b DefaultMode,Unmentioned=[i32] Wide=[]  node 6«Word:$b»
//>   ANY2 DefaultMode,Unmentioned=[i32] Wide=[]  node 6«ANY2»
//>     :$a DefaultMode,Unmentioned=[i32] Wide=[]  node 6«$a»
//>     :$b DefaultMode,Unmentioned=[i32] Wide=[]  node 6«$b»
//> variant (mul (abs Word:$b), Word:$a), complexity 6, in {DefaultMode Unmentioned}
//>   mul DefaultMode,Unmentioned=[i32] Wide=[]  node 6«mul»
//>     abs DefaultMode,Unmentioned=[i32] Wide=[]  node 6«abs»
//>       Word:$b DefaultMode,Unmentioned=[i32] Wide=[]  node 6«Word:$b»
//>     Word:$a DefaultMode,Unmentioned=[i32] Wide=[]  node 6«Word:$a»  cast 6«i32»
//>   ANY2 DefaultMode,Unmentioned=[i32] Wide=[]  node 6«ANY2»
//>     :$a DefaultMode,Unmentioned=[i32] Wide=[]  node 6«$a»
//>     :$b DefaultMode,Unmentioned=[i32] Wide=[]  node 6«$b»
