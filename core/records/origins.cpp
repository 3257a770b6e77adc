#include "core/records/origins.h"

#include "core/records/tracer.h"

namespace tdlens {

Value ValuePath::value() const {
  Value part = record->value();
  for (const PathStep &step : steps) {
    if (step.kind == PathStep::Kind::Field)
      part = part.asRecord() ? part.asRecord()->field(step.name) : Value();
    else if (step.kind == PathStep::Kind::Element)
      part = part.is(ValueKind::List) && step.index < part.elements().size() ? part[step.index]
                                                                             : Value();
    else if (step.kind == PathStep::Kind::DagOperator)
      part = part.is(ValueKind::Dag) ? part.dagOperator() : Value();
    else
      part = part.is(ValueKind::Dag) && step.index < part.dagSize()
                 ? part.dagArguments()[step.index]
                 : Value();
  }
  return part;
}

Trail Origins::trace(const ValuePath &path) const {
  Closures closures(records_);
  Trail trail = tdlens::trace(closures, path).trail;
  if (trail.empty())
    trail.push_back(path.record->span());
  return trail;
}

llvm::SmallVector<Setter, 4> Origins::settersOf(const Record &record, Value field) const {
  llvm::SmallVector<Setter, 4> setters;
  Closures closures(records_);
  closures.forEachSetter(Subject(record), field, [&](const BoundSetter &setter) {
    if (llvm::none_of(setters, [&](const Setter &seen) { return seen.item == setter.item; })) {
      Closure closure{setter.item->value, setter.owner.frame, &record};
      setters.push_back({setter.item, closure.expr ? closures.evaluate(closure) : Value(),
                         tdlens::trace(closures, closure).trail});
    }
    return Closures::Next::GoOn;
  });
  return setters;
}

} // namespace tdlens
