#include "core/records/record.h"

#include "core/records/templates.h"
#include "core/records/value_table.h"
#include "core/syntax/tree.h"

namespace tdlens {

void Lineage::appendSuperclasses(llvm::SmallVectorImpl<const Class *> &out) const {
  for (const Class *parent : parents) {
    parent->body.lineage->appendSuperclasses(out);
    out.push_back(parent);
  }
}

const syntax::Expr *Record::instanceSite() const { return ValueTable::extrasOf(instance_).site; }

Span Record::span() const { return statement_ ? statement_->nameSpan : instanceSite()->span; }

llvm::SmallVector<const Expansion *> expansionsOf(const History *history) {
  llvm::SmallVector<const Expansion *> result;
  for (; history; history = history->earlier) {
    size_t position = 0;
    for (const Expansion *expansion = history->expansion; expansion; expansion = expansion->outer)
      result.insert(result.begin() + position++, expansion);
  }
  return result;
}

Span Expansion::span() const {
  return reference ? reference->span : Span{statement->span.begin, statement->nameSpan.end};
}

} // namespace tdlens
