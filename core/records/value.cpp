// Values as text, in the form that `llvm-tblgen --print-records` uses.
#include "core/records/value.h"

#include "core/records/record.h"
#include "core/records/value_outline.h"
#include "core/syntax/iterators.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace tdlens {
namespace {

template <typename Values>
void appendAll(const Values &values, std::string &out, PartWriter appendPart) {
  llvm::interleave(values, appendPart, [&] { out += ", "; });
}

/// `a: b, c: d`.
void appendPairs(llvm::ArrayRef<Value> parts, std::string &out, PartWriter appendPart) {
  for (auto [index, part] : llvm::enumerate(parts)) {
    if (index != 0)
      out += index % 2 != 0 ? ": " : ", ";
    appendPart(part);
  }
}

void appendDag(Value dag, std::string &out, PartWriter appendPart) {
  auto appendNamed = [&](Value value, Value name) {
    appendPart(value);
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

void appendOperation(Value operation, std::string &out, PartWriter appendPart) {
  Op op = operation.node().op;
  llvm::ArrayRef<Value> operands = operation.elements();
  if (op == Op::Element || op == Op::Slice || op == Op::ClosedRange) {
    appendPart(operands[0]);
    out += op == Op::ClosedRange ? "..." : "[";
    appendPart(operands[1]);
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
    appendPairs(operands, out, appendPart);
  } else {
    for (auto [index, operand] : llvm::enumerate(operands)) {
      out += index == 0 ? "" : ", ";
      if (isIteratorName(op, index))
        out += operand.string();
      else
        appendPart(operand);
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
  appendOutline(*this, out, [&](Value part) { part.appendText(out); });
}

void appendOutline(Value value, std::string &out, PartWriter appendPart) {
  switch (value.kind()) {
  case ValueKind::Unset:
    out += '?';
    return;
  case ValueKind::Bit:
    out += value.node().number != 0 ? '1' : '0';
    return;
  case ValueKind::Int:
    out += std::to_string(value.node().number);
    return;
  case ValueKind::String:
    out += value.node().has(ValueNode::CodeString) ? "[{" : "\"";
    out += value.string();
    out += value.node().has(ValueNode::CodeString) ? "}]" : "\"";
    return;
  case ValueKind::Def:
    out += value.node().record->name();
    return;
  case ValueKind::Bits:
    out += "{ ";
    appendAll(llvm::reverse(value.elements()), out, appendPart);
    out += " }";
    return;
  case ValueKind::List:
    out += '[';
    appendAll(value.elements(), out, appendPart);
    out += ']';
    return;
  case ValueKind::Dag:
    appendDag(value, out, appendPart);
    return;
  case ValueKind::Variable:
  case ValueKind::AnonymousName:
    out += value[0].string();
    return;
  case ValueKind::BitOf:
    appendPart(value[0]);
    out += '{';
    appendPart(value[1]);
    out += '}';
    return;
  case ValueKind::FieldOf:
    appendPart(value[0]);
    (out += '.') += value[1].string();
    return;
  case ValueKind::Instance:
    out += value.type()->text() + "<";
    appendPairs(value.elements(), out, appendPart);
    out += '>';
    return;
  case ValueKind::Operation:
    appendOperation(value, out, appendPart);
    return;
  }
}

} // namespace tdlens
