#pragma once

#include "core/records/subject.h"
#include "core/workspace/records/limits.h"
#include "core/workspace/records/replies.h"
#include "core/workspace/workspace.h"

namespace tdlens {

/// Writes values for people to read: names are links, runs of bits are joined, and the text stops
/// at a given length.
class TextWriter {
public:
  explicit TextWriter(Workspace::State &state, size_t longest = limits::briefValue)
      : state_(state), longest_(longest) {}

  TextWriter &text(llvm::StringRef text);
  TextWriter &link(Subject subject, llvm::StringRef text);
  TextWriter &link(Subject subject) { return link(subject, subject.name()); }
  /// A null one has no text.
  TextWriter &value(Value value);
  TextWriter &type(const Type &type);
  /// Such as `class Pat<dag pattern, dag result> : Pattern`.
  TextWriter &heading(Subject subject);
  /// Such as `<dag pattern, dag result>`, or nothing.
  TextWriter &parameters(const Template &owner);

  bool isFull() const { return text_.size() > longest_; }
  reply::LinkedText finish();
  /// Without the links.
  std::string plain();

private:
  struct Link {
    size_t begin;
    size_t end;
    Subject subject;
  };

  void instance(const Record &record);
  void bits(Value bits);
  void runOfBits(llvm::ArrayRef<Value> lowestFirst);
  void classNames(llvm::ArrayRef<const Class *> classes);

  Workspace::State &state_;
  size_t longest_;
  std::string text_;
  std::vector<Link> links_;
};

} // namespace tdlens
