#pragma once

#include "core/records/subject.h"
#include "core/workspace/language/replies.h"
#include "core/workspace/workspace.h"

namespace tdlens {

reply::Insight insightInto(Workspace::State &state, Subject subject);

/// Each of these is nothing if the name is not of its kind.
std::optional<reply::Insight> insightIntoClass(Workspace::State &state, llvm::StringRef name);
std::optional<reply::Insight> insightIntoMulticlass(Workspace::State &state, llvm::StringRef name);
/// A class, or a `deftype`.
std::optional<reply::Insight> insightIntoType(Workspace::State &state, llvm::StringRef name);
/// A record, a global variable, a type or a multiclass.
std::optional<reply::Insight> insightIntoGlobal(Workspace::State &state, llvm::StringRef name);

} // namespace tdlens
