// Values as text, in the form that `llvm-tblgen --print-records` uses.
#include "core/records/value.h"

#include "core/records/record.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace tdlens {
namespace {

template <typename Values> void appendAll(const Values &values, std::string &out) {
  llvm::interleave(values, [&](Value value) { value.appendText(out); }, [&] { out += ", "; });
}

/// `a: b, c: d`.
void appendPairs(llvm::ArrayRef<Value> parts, std::string &out) {
  for (auto [index, part] : llvm::enumerate(parts)) {
    if (index != 0)
      out += index % 2 != 0 ? ": " : ", ";
    part.appendText(out);
  }
}

void appendDag(Value dag, std::string &out) {
  auto appendNamed = [&](Value value, Value name) {
    value.appendText(out);
    if (name)
      (out += ":$") += name.string();
  };
  out += '(';
  appendNamed(dag.dagOperator(), dag.dagName());
  for (size_t index = 0; index < dag.dagSize(); ++index) {
    out += index == 0 ? " " : ", ";
    appendNamed(dag.dagArguments()[index], dag.dagArgumentNames()[index]);
  }
  out += ')';
}

bool isIteratorName(Op op, size_t index) {
  return op == Op::Foldl ? index == 2 || index == 3
                         : (op == Op::Foreach || op == Op::Filter) && index == 0;
}

void appendOperation(Value operation, std::string &out) {
  Op op = operation.node().op;
  llvm::ArrayRef<Value> operands = operation.elements();
  if (op == Op::Element || op == Op::Slice || op == Op::ClosedRange) {
    operands[0].appendText(out);
    out += op == Op::ClosedRange ? "..." : "[";
    operands[1].appendText(out);
    out += op == Op::ClosedRange ? "" : "]";
    return;
  }

  (out += '!') += formOf(op).spelling;
  if (op == Op::IsA || op == Op::Exists)
    out += "<" + operands.consume_back().type()->text() + ">";
  else if (op == Op::Instances)
    out += "<" + operation.type()->element->text() + ">";
  else if (op == Op::Cast || op == Op::GetDagArg)
    out += "<" + operation.type()->text() + ">";

  out += '(';
  if (op == Op::Cond) {
    appendPairs(operands, out);
  } else {
    for (auto [index, operand] : llvm::enumerate(operands)) {
      out += index == 0 ? "" : ", ";
      if (isIteratorName(op, index))
        out += operand.string();
      else
        operand.appendText(out);
    }
  }
  out += ')';
}

} // namespace

std::string Value::text() const {
  std::string out;
  appendText(out);
  return out;
}

void Value::appendText(std::string &out) const {
  switch (kind()) {
  case ValueKind::Unset:
    out += '?';
    return;
  case ValueKind::Bit:
    out += node().number != 0 ? '1' : '0';
    return;
  case ValueKind::Int:
    out += std::to_string(node().number);
    return;
  case ValueKind::String:
    out += node().has(ValueNode::CodeString) ? "[{" : "\"";
    out += string();
    out += node().has(ValueNode::CodeString) ? "}]" : "\"";
    return;
  case ValueKind::Def:
    out += node().record->name();
    return;
  case ValueKind::Bits:
    out += "{ ";
    appendAll(llvm::reverse(elements()), out);
    out += " }";
    return;
  case ValueKind::List:
    out += '[';
    appendAll(elements(), out);
    out += ']';
    return;
  case ValueKind::Dag:
    appendDag(*this, out);
    return;
  case ValueKind::Variable:
  case ValueKind::AnonymousName:
    out += elements()[0].string();
    return;
  case ValueKind::BitOf:
    elements()[0].appendText(out);
    out += '{';
    elements()[1].appendText(out);
    out += '}';
    return;
  case ValueKind::FieldOf:
    elements()[0].appendText(out);
    (out += '.') += elements()[1].string();
    return;
  case ValueKind::Instance:
    out += type()->text() + "<";
    appendPairs(elements(), out);
    out += '>';
    return;
  case ValueKind::Operation:
    appendOperation(*this, out);
    return;
  }
}

} // namespace tdlens
