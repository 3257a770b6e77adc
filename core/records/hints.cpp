#include "core/records/hints.h"

#include "core/syntax/tree.h"

#include "llvm/Support/FormatVariadic.h"

namespace tdlens {
namespace {

Value firstFieldIn(Value value) {
  while (value && !value.is(ValueKind::Variable)) {
    const auto *inner = llvm::find_if(value.elements(), [](Value part) {
      return part.awaited() != 0 && (part.node().pending.variables & variable_groups::fields) != 0;
    });
    value = inner == value.elements().end() ? Value() : *inner;
  }
  return value && value.node().pending.variables == variable_groups::fields ? value[0] : Value();
}

const syntax::Statement *findDeclaration(const RecordTable &records,
                                         const syntax::Statement &holder, Value field) {
  for (const syntax::Statement *item : holder.body)
    if (item->kind == syntax::StatementKind::Declaration && item->name == field.string())
      return item;
  for (const syntax::Expr *reference : holder.parents) {
    const Class *parent = records.findClass(reference->text);
    if (parent && !parent->broken && parent->statement != &holder &&
        parent->body.layout.slotOf(field))
      return findDeclaration(records, *parent->statement, field);
  }
  return nullptr;
}

} // namespace

// About one slip in four letters. A slip of case alone costs nothing.
NearestName::NearestName(llvm::StringRef written)
    : written_(written), bestDistance_(std::min<unsigned>((written.size() + 1) / 4, 3) + 1) {}

void NearestName::consider(llvm::StringRef candidate) {
  size_t gap = llvm::AbsoluteDifference(candidate.size(), written_.size());
  if (gap > bestDistance_ || candidate == written_ || written_.size() > 128)
    return;
  unsigned distance = written_.edit_distance_insensitive(candidate, true, bestDistance_ + 1);
  // Two letters in each other's place are one slip.
  if (distance == 2 && gap == 0 &&
      std::is_permutation(candidate.begin(), candidate.end(), written_.begin()))
    distance = 1;
  // Candidates come in no fixed order, so ties go by name.
  if (distance < bestDistance_ ||
      (distance == bestDistance_ && !best_.empty() && candidate < best_)) {
    best_ = candidate;
    bestDistance_ = distance;
  }
}

void NearestName::consider(Layout layout) {
  for (uint32_t slot = 0; slot < layout.size; ++slot)
    consider(layout[slot].name.string());
}

void NearestName::suggest(Diagnostic &diagnostic, Span span) const {
  if (best_.empty())
    return;
  diagnostic.message += llvm::formatv("; did you mean `{0}`?", best_);
  if (span)
    diagnostic.fixes.push_back({llvm::formatv("write `{0}`", best_), span, best_.str()});
}

void noteAwaitedField(Diagnostic &diagnostic, const RecordTable &records, Value pending,
                      const syntax::Expr *site, const syntax::Statement *current) {
  Value field = firstFieldIn(pending);
  if (!field || !site)
    return;
  for (const Class *each : llvm::make_second_range(records.classes))
    if (each->statement->span.contains(site->span.begin))
      current = each->statement;
  if (const syntax::Statement *item = current ? findDeclaration(records, *current, field) : nullptr)
    diagnostic.note(item->nameSpan,
                    llvm::formatv("`{0}` is a field, so it has no value until its record is "
                                  "complete; a `defvar` would have one at once",
                                  item->name));
}

} // namespace tdlens
