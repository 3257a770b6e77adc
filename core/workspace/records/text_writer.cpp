#include "core/workspace/records/text_writer.h"

#include "core/records/value_outline.h"
#include "core/workspace/places.h"
#include "core/workspace/records/subjects.h"
#include "core/workspace/state.h"

namespace tdlens {
namespace {

/// Whether two neighbouring bits are best written as one range, number or count.
bool areInOneRun(Value lower, Value higher) {
  if (lower.kind() != higher.kind())
    return false;
  if (lower.is(ValueKind::BitOf))
    return lower[0] == higher[0] && lower[1].node().number + 1 == higher[1].node().number;
  return lower.is(ValueKind::Bit) || lower.is(ValueKind::Unset);
}

} // namespace

TextWriter &TextWriter::text(llvm::StringRef text) {
  if (!isFull())
    text_ += text;
  return *this;
}

TextWriter &TextWriter::link(Subject subject, llvm::StringRef text) {
  if (text_.size() + text.size() <= longest_)
    links_.push_back({text_.size(), text_.size() + text.size(), subject});
  return this->text(text);
}

TextWriter &TextWriter::value(Value value) {
  if (!value || isFull())
    return *this;
  if (const Record *record = value.asRecord(); record && record->instance())
    instance(*record);
  else if (record)
    link(Subject(*record));
  else if (value.is(ValueKind::Bits))
    bits(value);
  else
    appendOutline(value, text_, [&](Value part) { this->value(part); });
  return *this;
}

/// `Class<arguments>` says more than the `anonymous_N` that it became.
void TextWriter::instance(const Record &record) {
  const Class &parent = *record.lineage().parents.front();
  // One that only an overridden value would have made is in no table.
  bool isDefined = state_.description.records().findDef(record.name()) == &record;
  link(isDefined ? Subject(record) : Subject(parent), parent.name.string()).text("<");
  llvm::ArrayRef<Value> arguments = record.instance().elements();
  for (size_t index = 0; index < arguments.size(); index += 2) {
    text(index == 0 ? "" : ", ");
    if (arguments[index].is(ValueKind::String))
      text(arguments[index].string().rsplit(':').second).text(" = ");
    value(arguments[index + 1]);
  }
  text(">");
}

void TextWriter::bits(Value bits) {
  llvm::ArrayRef<Value> rest = bits.elements();
  if (std::optional<int64_t> number = bits.asInteger(); number && !rest.empty()) {
    runOfBits(rest);
    if (rest.size() > 1)
      text(" (").text(std::to_string(static_cast<uint64_t>(*number))).text(")");
    return;
  }
  text("{ ");
  while (!rest.empty() && !isFull()) {
    size_t start = rest.size() - 1;
    while (start > 0 && areInOneRun(rest[start - 1], rest[start]))
      --start;
    runOfBits(rest.drop_front(start));
    rest = rest.take_front(start);
    text(rest.empty() ? " " : ", ");
  }
  text("}");
}

void TextWriter::runOfBits(llvm::ArrayRef<Value> lowestFirst) {
  Value lowest = lowestFirst.front();
  if (lowestFirst.size() == 1) {
    value(lowest);
  } else if (lowest.is(ValueKind::Bit)) {
    text("0b");
    for (Value bit : llvm::reverse(lowestFirst))
      value(bit);
  } else if (lowest.is(ValueKind::BitOf)) {
    value(lowest[0]).text("{").value(lowestFirst.back()[1]).text("-").value(lowest[1]).text("}");
  } else {
    text("? × ").text(std::to_string(lowestFirst.size()));
  }
}

void TextWriter::classNames(llvm::ArrayRef<const Class *> classes) {
  for (auto [index, each] : llvm::enumerate(classes))
    text(index == 0 ? "" : ", ").link(Subject(*each));
}

TextWriter &TextWriter::type(const Type &type) {
  if (type.is(TypeKind::List))
    return text("list<").type(*type.element).text(">");
  return type.classes.size() == 1 ? link(Subject(*type.classes[0])) : text(type.text());
}

TextWriter &TextWriter::parameters(const Template &owner) {
  for (auto [index, parameter] : llvm::enumerate(owner.parameters)) {
    text(index == 0 ? "<" : ", ").type(*parameter.variable.type());
    text(" ").text(parameter.name.string());
    if (const syntax::Expr *written = parameter.declaration->value)
      text(" = ").text(onOneLine(state_.description.sources().textOf(written->span)));
  }
  return text(owner.parameters.empty() ? "" : ">");
}

TextWriter &TextWriter::heading(Subject subject) {
  text(subject.asClass() ? "class " : "def ").link(subject);
  if (subject.asClass())
    parameters(*subject.asClass());
  text(subject.parents().empty() ? "" : " : ").classNames(subject.parents());
  return *this;
}

std::string TextWriter::plain() {
  if (!isFull())
    return text_;
  // A cut inside a character would leave bytes that are not UTF-8.
  size_t end = longest_;
  while (end > 0 && (static_cast<uint8_t>(text_[end]) & 0xC0) == 0x80)
    --end;
  return text_.substr(0, end) + "…";
}

reply::LinkedText TextWriter::finish() {
  std::string whole = plain();
  reply::LinkedText pieces;
  size_t done = 0;
  auto addUpTo = [&](size_t end, std::optional<reply::Name> link) {
    if (end > done)
      pieces.push_back({llvm::StringRef(whole).slice(done, end).str(), std::move(link)});
    done = end;
  };
  for (const Link &link : links_) {
    addUpTo(link.begin, std::nullopt);
    addUpTo(link.end, linkTo(state_, link.subject));
  }
  addUpTo(whole.size(), std::nullopt);
  return pieces;
}

} // namespace tdlens
