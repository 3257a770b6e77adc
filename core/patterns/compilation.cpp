#include "core/patterns/compilation.h"

#include "core/patterns/conflicts.h"
#include "core/patterns/node_origins.h"

#include <cstring>

namespace tdlens {

void *Compilation::allocate(size_t bytes) {
  if (++nodeCount_ == limits::patternNodes) [[unlikely]]
    fail(Code::LimitReached, ValuePath{&record_, {}},
         "this grows to more than " + counted(limits::patternNodes, "node"));
  return arena_.Allocate(bytes, alignof(Node));
}

Node &Compilation::make(const Symbol &symbol, size_t childCount, size_t resultCount) {
  Node &node = *new (allocate(Node::sizeFor(childCount, resultCount))) Node{};
  node.symbol = &symbol;
  node.childCount = childCount;
  node.resultCount = resultCount;
  std::ranges::uninitialized_fill(node.types(), TypeSet());
  return node;
}

Node &Compilation::copy(const Node &original) {
  return *static_cast<Node *>(std::memcpy(allocate(original.size()), &original, original.size()));
}

Node &Compilation::copy(const Node &original, size_t childCount) {
  Node &node = *new (allocate(Node::sizeFor(childCount, original.resultCount))) Node(original);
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
  if (types.isImpossible() && !allowsImpossible) [[unlikely]]
    fail([&] { return explainConflict(*this, slot, cause); });
}

void Compilation::spend(uint32_t visits) {
  visitCount_ += visits;
  if (visitCount_ > limits::inferenceWork)
    fail(Code::LimitReached, ValuePath{&record_, {}}, "the types here never settle");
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

void Compilation::fail(Code code, const Node &where, const llvm::Twine &message) {
  fail([&] {
    Diagnostic diagnostic{code, locate(where), message.str(), {}};
    for (auto [kind, span] : originsOf(context_.catalog, where.history))
      if (kind == NodeOrigin::Kind::Node && span != diagnostic.span)
        diagnostic.note(span, quoted(where) + " comes from this fragment");
    return diagnostic;
  });
}

void Compilation::fail(Code code, const ValuePath &where, const llvm::Twine &message) {
  fail([&] { return Diagnostic{code, context_.catalog.locate(where), message.str(), {}}; });
}

void Compilation::failBecause(Fault fault, const Node *use) {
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
  fail(Code::BadNode, node, quoted(labelOf(node)) + " yields no value, but one is needed here");
}

void Compilation::warn(Code code, const Node &where, const llvm::Twine &message) {
  if (!std::exchange(hasWarned_, true) && recorder_)
    report({code, locate(where), message.str(), {}});
}

} // namespace tdlens
