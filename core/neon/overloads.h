// Finds the intrinsic that a `call` means, by its name and the types of its operands.
#pragma once

#include "core/neon/cursor.h"

#include "llvm/ADT/StringMap.h"

namespace tdlens::neon {

class Overloads {
public:
  void add(const Definition &definition);

  /// `call` has its operands, all typed. If `mangled` is not empty, the callee must have that C
  /// name. Returns null after failing.
  const Intrinsic *resolve(Cursor &cursor, Node &call, llvm::StringRef name,
                           llvm::StringRef mangled) const;

private:
  struct Family {
    std::vector<const Intrinsic *> members;
    /// What fails to call it may only be an echo of that.
    bool hasBrokenDefinition = false;
  };

  void failUnknown(Cursor &cursor, Node &call, llvm::StringRef name) const;

  llvm::StringMap<Family> families_;
};

} // namespace tdlens::neon
