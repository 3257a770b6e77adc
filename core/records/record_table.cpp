#include "core/records/record_table.h"

#include "core/syntax/tree.h"

namespace tdlens {

const Record *RecordTable::findDef(Value name) const {
  if (!name.is(ValueKind::String))
    return nullptr;
  return name.node().has(ValueNode::CodeString) ? findDef(name.string()) : name.node().record;
}

std::vector<const Record *>
RecordTable::defsOf(const Class *base, llvm::function_ref<bool(const Record &)> accepts) const {
  std::vector<const Record *> result;
  if (!base)
    return result;
  enum Answer : uint8_t { Unknown, No, Yes };
  std::vector<Answer> derives(types.lineages().size(), Unknown);
  for (size_t index = 0; index < defs_.size(); ++index) {
    Answer &answer = derives[lineageIndices_[index]];
    if (answer == Unknown)
      answer = types.lineages()[lineageIndices_[index]]->type->derivesFrom(*base) ? Yes : No;
    if (answer == Yes && (!accepts || accepts(*defs_[index])))
      result.push_back(defs_[index]);
  }
  // A merge sort, since records are mostly defined in long runs that are already in order.
  llvm::stable_sort(result, precedesByName);
  return result;
}

void RecordTable::addDef(Record &record) {
  record.index_ = defs_.size();
  const Record *replaced = std::exchange(record.name_.node().record, &record);
  defs_.push_back(&record);
  lineageIndices_.push_back(record.lineage().index);
  store.onRollBack([this, replaced] {
    defs_.back()->name_.node().record = replaced;
    defs_.pop_back();
    lineageIndices_.pop_back();
  });
}

Value RecordTable::nextAnonymousName() {
  store.onRollBack([this] { --anonymousCount_; });
  return values.anonymousName(anonymousCount_++);
}

void RecordTable::markBroken(llvm::StringRef name, bool isPrefix) {
  llvm::StringSet<> &names = isPrefix ? brokenPrefixes_ : brokenNames_;
  if (!name.empty() && names.insert(name).second)
    store.onRollBack([&names, name = name.str()] { names.erase(name); });
}

void RecordTable::markLost(const syntax::Statement &statement) {
  if (!lost_.empty() && lost_.back() == &statement)
    return;
  lost_.push_back(&statement);
  store.onRollBack([this] { lost_.pop_back(); });
}

void RecordTable::markAllBroken() {
  if (!std::exchange(anyNameMayBeBroken_, true))
    store.onRollBack([this] { anyNameMayBeBroken_ = false; });
}

bool RecordTable::isBroken(llvm::StringRef name) const {
  if (anyNameMayBeBroken_ || brokenNames_.contains(name))
    return true;
  for (name = name.take_front(256); !name.empty(); name = name.drop_back())
    if (brokenPrefixes_.contains(name))
      return true;
  return false;
}

Meaning RecordTable::meaningOf(const syntax::Expr &expr) const {
  return expr.id < meanings_.size() ? meanings_[expr.id] : Meaning{};
}

void RecordTable::setMeaning(const syntax::Expr &expr, Meaning meaning) {
  if (expr.id >= meanings_.size())
    meanings_.resize(expr.id + 1024);
  store.onRollBack([this, id = expr.id, old = meanings_[expr.id]] { meanings_[id] = old; });
  meanings_[expr.id] = meaning;
}

} // namespace tdlens
