// As little as the NEON examples need. Real definitions include Clang's arm_neon_incl.td.
class Operation<list<dag> statements = []> {
  list<dag> Ops = statements;
  bit Unavailable = false;
}
class Op<dag statement> : Operation<[statement]>;
def op;
def call;
def shuffle;
def decimate;

class MaskExpand;
def mask0 : MaskExpand;
foreach lane = 0...15 in def "sv"#lane;

class ImmCheckType { int Value = 0; }
def ImmCheck0_7 : ImmCheckType;
class ImmCheck<int parameter, ImmCheckType kind> {
  int ImmArgIdx = parameter;
  int TypeContextArgIdx = -1;
  ImmCheckType Kind = kind;
}

class Inst<string name, string prototype, string types, Operation body = Operation<>> {
  string Name = name;
  string Prototype = prototype;
  string Types = types;
  string CartesianProductWith = "";
  string ArchGuard = "";
  string TargetGuard = "neon";
  Operation Operation = body;
  list<ImmCheck> ImmChecks = [];
  bit BigEndianSafe = false;
}
class VInst<string name, string prototype, string types> : Inst<name, prototype, types>;
