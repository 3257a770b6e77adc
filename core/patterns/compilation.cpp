#include "core/patterns/compilation.h"

#include "core/patterns/conflicts.h"
#include "core/patterns/node_notes.h"
#include "core/patterns/node_origins.h"

namespace tdlens {

void *Compilation::allocate(size_t childCount, size_t resultCount) {
  // A wide node counts as several, for the memory that it takes.
  nodeCount_ += 1 + ((childCount + resultCount) / 8);
  if (isFull() && !failed_) [[unlikely]]
    fail(Code::LimitReached, ValuePath{&record_, {}},
         "this grows to more than " + counted(limits::patternNodes, "node"));
  return arena_.Allocate(Node::sizeFor(childCount, resultCount), alignof(Node));
}

Node &Compilation::make(const Symbol &symbol, size_t childCount, size_t resultCount) {
  Node &node = *new (allocate(childCount, resultCount)) Node{};
  node.symbol = &symbol;
  node.childCount = childCount;
  node.resultCount = resultCount;
  std::ranges::uninitialized_fill(node.types(), TypeSet());
  return node;
}

Node &Compilation::copy(const Node &original) {
  Node &node = copy(original, original.childCount);
  std::ranges::uninitialized_copy(original.children(), node.children());
  return node;
}

Node &Compilation::copy(const Node &original, size_t childCount) {
  Node &node = *new (allocate(childCount, original.resultCount)) Node(original);
  node.childCount = childCount;
  std::ranges::uninitialized_copy(original.types(), node.types());
  return node;
}

Node &Compilation::clone(const Node &original) {
  Node &node = copy(original);
  for (Node *&child : node.children())
    child = &clone(*child);
  return node;
}

Node &Compilation::wrap(const Symbol &transform, Node &operand) {
  Node &node = make(transform, 1, operand.resultCount);
  node.children()[0] = &operand;
  if (recorder_)
    recorder_->add(node, {.kind = Event::Kind::Inlined, .related = operand.history});
  return node;
}

void Compilation::change(Slot slot, TypeSet types, const Cause &cause) {
  if (failed_)
    return;
  if (TypeSet before = std::exchange(slot.types(), types); before != types) {
    ++changeCount_;
    if (recorder_) [[unlikely]]
      recorder_->add(*slot.node, {.kind = Event::Kind::Narrowed,
                                  .related = cause.other.node ? cause.other.node->history : nullptr,
                                  .cause = cause,
                                  .slot = slot,
                                  .before = before,
                                  .after = types});
  }
  if (types.isImpossible() && !allowsImpossible) [[unlikely]] {
    blame(slot.node);
    fail([&] { return explainConflict(*this, slot, cause); });
  }
}

void Compilation::blame(const Node *node) {
  if (recorder_ && !failed_)
    recorder_->blamed = node;
}

void Compilation::spend(uint64_t visits) {
  visitCount_ += visits;
  if (visitCount_ > limits::inferenceWork)
    fail(Code::LimitReached, ValuePath{&record_, {}},
         "the types here take too much work to settle");
}

void Compilation::abandon(Fault reason) {
  inherit(reason);
  nodeCount_ = limits::patternNodes;
}

Span Compilation::locate(const Node &node) const {
  auto origins = originsOf(context_.catalog, node.history);
  return origins.empty() ? record_.span() : origins.front().span;
}

void Compilation::fail(llvm::function_ref<Diagnostic()> explain) {
  if (!std::exchange(failed_, true) && recorder_)
    report(explain());
}

void Compilation::report(Diagnostic diagnostic) {
  if (!inherited_)
    noteInstance(diagnostic, record_);
  recorder_->diagnostics.push_back(std::move(diagnostic));
}

void Compilation::fail(Code code, const Node &where, const llvm::Twine &message,
                       Annotator addNotes) {
  blame(&where);
  fail([&] {
    Diagnostic diagnostic = diagnosticAt(context_.catalog, code, where, message.str());
    diagnostic.span = diagnostic.span ? diagnostic.span : record_.span();
    if (addNotes)
      addNotes(diagnostic);
    return diagnostic;
  });
}

void Compilation::fail(Code code, const ValuePath &where, const llvm::Twine &message,
                       Annotator addNotes) {
  fail([&] {
    Diagnostic diagnostic{code, context_.catalog.locate(where), message.str(), {}};
    noteTrail(diagnostic, context_.catalog.traceBriefly(where));
    if (addNotes)
      addNotes(diagnostic);
    return diagnostic;
  });
}

void Compilation::failBecause(Fault fault, const Node *use) {
  blame(use);
  if (!failed_)
    inherited_ = fault;
  fail([&] {
    Diagnostic diagnostic = *fault;
    if (use)
      diagnostic.note(locate(*use), "this needs " + quoted(labelOf(*use)));
    return diagnostic;
  });
}

void Compilation::failWithoutResult(const Node &node) {
  fail(Code::BadNode, node, quoted(labelOf(node)) + " yields no value, but one is needed here",
       [&](Diagnostic &diagnostic) { noteResultList(context_.catalog, diagnostic, node); });
}

} // namespace tdlens
