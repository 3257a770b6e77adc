class Op; def ins : Op; def add : Op; def addr : Op; def MEM : Op;
class Shape<Op node, int arity> {
  dag one = (node MEM:$a);
  dag two = (node MEM:$a, MEM:$b);
  dag chosen = !if(!eq(arity, 1), one, two);
}
class User<Op op> {
  dag picked = Shape<op, 2>.chosen;
  dag mapped = !foreach(part, picked, !subst(MEM, addr, part));
}
def U : User<add>;
// trace: U picked op
// trace: U mapped op
// trace: U mapped (1)
// trace: anonymous_0 chosen (1)

//> U picked op: 4«node» 8«op» 11«add»
//> U mapped op: 9«part» 4«node» 8«op» 11«add»
//> U mapped (1): 9«addr»
//> anonymous_0 chosen (1): 4«MEM:$b»
