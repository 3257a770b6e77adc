// A bound on everything that input can grow. Reaching one is an ordinary located error.
#pragma once

#include <cstdint>

namespace tdlens::limits {

/// A file may include itself.
inline constexpr uint32_t includeDepth = 100;
/// Bytes of source, counting a file each time it is included.
inline constexpr uint32_t sourceBytes = 256U << 20;
/// Brackets, operators and blocks inside one another. A browser's stack is small.
inline constexpr uint32_t syntaxDepth = 256;
/// Levels in one value, which substitution can make deeper than any text.
inline constexpr uint32_t valueDepth = 1000;
/// Nested steps of evaluation. A class may instantiate itself.
inline constexpr uint32_t evaluationDepth = 1500;
/// Nodes in one value, counting a shared part each time it is used.
inline constexpr uint32_t valueSize = 1U << 24;
inline constexpr uint32_t listLength = 1U << 20;
inline constexpr uint32_t stringLength = 1U << 24;
inline constexpr uint32_t bitsWidth = 1U << 16;
/// Characters in a regular expression, with its repetitions written out, and groups inside groups.
inline constexpr uint32_t regexSize = 1U << 16;
inline constexpr uint32_t regexDepth = 64;
/// Superclasses of one class, counting one each time it is inherited.
inline constexpr uint32_t superclassCount = 1U << 12;
/// Nested loops multiply.
inline constexpr uint32_t recordCount = 2'000'000;
/// Bytes of values and records.
inline constexpr uint64_t recordBytes = 1024ULL << 20;
/// Steps of evaluation for one file and all that it includes.
inline constexpr uint64_t evaluationWork = 300'000'000;
/// Warnings and `dump` messages from reading records, and their bytes, before the rest are left
/// out.
inline constexpr uint32_t remarkCount = 100'000;
inline constexpr uint32_t remarkBytes = 64U << 20;
/// Errors reported before the rest are left out.
inline constexpr uint32_t errorCount = 1000;
/// Warnings about patterns, counting one for each record that a mistake is in.
inline constexpr uint32_t warningCount = 10'000;

/// Hardware modes, `DefaultMode` included.
inline constexpr uint32_t hardwareModes = 64;
/// Registers, counting those that tuples make.
inline constexpr uint32_t registerCount = 1U << 20;
/// Registers handled by all set expressions and sub-register walks together.
inline constexpr uint64_t registerWork = 200'000'000;
/// Levels in a set expression, in sub-registers, or in a pattern with its fragments inlined.
inline constexpr uint32_t treeDepth = 400;
/// Fragments that are defined in terms of one another.
inline constexpr uint32_t fragmentDepth = 100;
/// Operands, results or type constraints of one node.
inline constexpr uint32_t nodeWidth = 1U << 12;
/// Choices among fragments' alternatives multiply.
inline constexpr uint32_t fragmentAlternatives = 1U << 12;
/// So do commuted and reassociated operands.
inline constexpr uint32_t patternVariants = 1U << 13;
/// Nodes in one pattern, over all its alternatives and variants.
inline constexpr uint32_t patternNodes = 1U << 20;
/// Visits to the nodes of one pattern. Pointer types can make inference go round in circles.
inline constexpr uint32_t inferenceWork = 1U << 26;
/// Nodes made and visited for all of a target's patterns together.
inline constexpr uint64_t patternWork = 1ULL << 27;
/// Bytes of typed patterns.
inline constexpr uint64_t patternBytes = 768ULL << 20;

} // namespace tdlens::limits
