// Patterns as `llvm-tblgen` lists them: one copy of each form for each hardware mode.
#pragma once

#include "core/patterns/pattern_set.h"

#include <string>

namespace tdlens {

/// A form, seen in one mode.
struct PatternCopy {
  const WrittenPattern *pattern;
  const Form *form;
  Mode mode;
};

/// Whether two copies that differ only in their complexity are both listed.
enum class Complexities : uint8_t { Ignored, Distinguished };

/// The copies that would be printed differently, in order of definition. Nothing is printed to find
/// them.
std::vector<PatternCopy> distinctCopies(const PatternSet &set, Complexities complexities);

/// The selector tries patterns of greater complexity first.
int32_t complexityOf(const PatternContext &context, PatternCopy copy);

/// A tree with its types, as in the comments of `-gen-dag-isel`.
void appendTyped(const TypeSets &typeSets, const Node &root, Mode mode, std::string &out);
/// A tree as it could be written, without types.
void appendPlain(const Node &root, std::string &out);

} // namespace tdlens
