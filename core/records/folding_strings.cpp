#include "core/records/folding.h"
#include "core/records/user_regex.h"

#include "llvm/ADT/SmallString.h"

namespace tdlens {
namespace {

using Buffer = llvm::SmallString<256>;

bool isCode(Value string) { return string.node().has(ValueNode::CodeString); }

Value concatenate(const Application &a) {
  if (!a.has(1, ValueKind::String))
    return {};
  Buffer text{a[0].string(), a[1].string()};
  return a.evaluator.string(text, isCode(a[0]) || isCode(a[1]));
}

Value interleave(const Application &a) {
  if (!a.has(0, ValueKind::List) || !a.has(1, ValueKind::String))
    return {};
  bool ofStrings = a[0].type()->element->is(TypeKind::String);
  Buffer text;
  bool code = false;
  for (auto [index, element] : llvm::enumerate(a[0].elements())) {
    if (index != 0)
      text += a[1].string();
    if (ofStrings && element.is(ValueKind::String)) {
      text += element.string();
      // The first element has no say in the format, as in llvm-tblgen.
      code |= index != 0 && isCode(element);
    } else if (!ofStrings && element.asInteger()) {
      text += std::to_string(*element.asInteger());
    } else {
      return {};
    }
    if (text.size() > limits::stringLength)
      break;
  }
  return a.evaluator.string(text, code);
}

/// `!substr(text, start, length)` and `!find(text, sought, start)`.
Value searchFrom(const Application &a) {
  bool isFind = a.op == Op::Find;
  if (!a.has(1, isFind ? ValueKind::String : ValueKind::Int) || !a.has(2, ValueKind::Int))
    return {};
  llvm::StringRef text = a[0].string();
  int64_t start = a[isFind ? 2 : 1].node().number;
  if (static_cast<uint64_t>(start) > text.size())
    return a.fail("starts at " + llvm::Twine(start) + ", which is outside " + quoted(a[0]));
  if (isFind) {
    a.evaluator.spend(text.size() / 16);
    size_t found = text.find(a[1].string(), start);
    return a.evaluator.values.integer(found == llvm::StringRef::npos ? -1
                                                                     : static_cast<int64_t>(found));
  }
  int64_t length = a[2].node().number;
  if (length < 0)
    return a.fail("is given a negative length");
  return a.evaluator.string(text.substr(start, std::min<uint64_t>(length, text.size())),
                            isCode(a[0]));
}

Value substitute(const Application &a) {
  ValueKind kind = a[0].kind();
  if (!a.has(1, kind) || !a.has(2, kind))
    return {};
  if (kind == ValueKind::Def)
    return a[2] == a[0] ? a[1] : a[2];
  if (kind == ValueKind::Variable) {
    // Three variables are compared by name at once, not by their values later.
    Value chosen = a[2][0] == a[0][0] ? a[1] : a[2];
    return a.evaluator.values.variable(chosen[0], a.type, chosen.node().pending.variables);
  }
  if (kind != ValueKind::String)
    return {};

  llvm::StringRef sought = a[0].string();
  if (sought.empty())
    return a.fail("cannot replace the empty string");
  Buffer text;
  llvm::StringRef rest = a[2].string();
  for (size_t at = rest.find(sought);
       at != llvm::StringRef::npos && text.size() <= limits::stringLength; at = rest.find(sought)) {
    text.append({rest.take_front(at), a[1].string()});
    rest = rest.drop_front(at + sought.size());
  }
  text += rest;
  return a.evaluator.string(text);
}

Value match(const Application &a) {
  if (!a.has(1, ValueKind::String))
    return {};
  std::optional<llvm::Regex> pattern = compileRegex(a, a[1].string());
  a.evaluator.spend(a[0].string().size());
  return pattern ? a.evaluator.values.bit(pattern->match(a[0].string())) : Value();
}

} // namespace

Value foldString(const Application &a) {
  if (a.op == Op::Interleave)
    return interleave(a);
  if (a.op == Op::Subst)
    return substitute(a);
  if (!a.has(0, ValueKind::String))
    return {};
  switch (a.op) {
  case Op::StrConcat:
    return concatenate(a);
  case Op::Match:
    return match(a);
  case Op::ToLower:
    return a.evaluator.string(a[0].string().lower());
  case Op::ToUpper:
    return a.evaluator.string(a[0].string().upper());
  default:
    return searchFrom(a);
  }
}

} // namespace tdlens
