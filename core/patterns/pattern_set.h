// Every pattern of one target.
//
// Records are compiled one at a time, each by itself. What depends on all of them together (which
// variants are new, and instruction flags) is a separate and much quicker step. So records that are
// added later cost only their own compilation and that step.
#pragma once

#include "core/patterns/instruction_flags.h"
#include "core/patterns/shadowed_variants.h"

#include <functional>
#include <memory>

namespace tdlens {

/// Hears how many patterns have been compiled, and how many there are.
using PatternProgress = std::function<void(uint32_t done, uint32_t total)>;

/// One pattern, compiled again with a recorder. Every node has its history.
struct Recording {
  NodeArena arena;
  Recorder recorder;
  /// Unless the pattern is broken, its forms are parallel to the `WrittenPattern`'s.
  CompiledPattern compiled;
};

class PatternSet {
public:
  /// Reports what is wrong with single records to `catalog`.
  PatternSet(Catalog &catalog, Target &target, const PatternProgress &onProgress = {});

  /// What new patterns are compared with. One that stands in for an old one must not meet that.
  enum class Company : uint8_t { AllPatterns, OnlyNewOnes };

  /// Takes in the records from `firstIndex` on, which must leave the target model and the
  /// intrinsics as they are. It gives up, and returns false, if they renumber the scopes inside
  /// fragments. Rolling back the catalog's store undoes it either way.
  bool extend(uint32_t firstIndex, Company company, const PatternProgress &onProgress = {});

  /// In order of definition.
  llvm::ArrayRef<const WrittenPattern *> patterns() const { return patterns_; }
  /// How many of them come before the record with this number.
  size_t positionOf(uint32_t recordIndex) const;
  /// Null if the record has no pattern.
  const WrittenPattern *find(const Record &record) const;
  /// Whether a form becomes part of the selector.
  bool isSelected(const Form &form) const {
    return form.drop == Drop::None && !shadows_.coverOf(form);
  }
  const ShadowedVariants &shadows() const { return shadows_; }
  const InstructionFlags &flags() const { return flags_; }
  const PatternContext &context() const { return context_; }
  PatternContext &context() { return context_; }

  /// The very inference that the pattern had in bulk, with the same numbering of scopes.
  std::unique_ptr<Recording> record(const WrittenPattern &pattern,
                                    llvm::ArrayRef<TrialCast> casts = {});

private:
  template <typename Compile> Fault compileAlone(const Record &record, Compile compile);
  void checkDefinitions(uint32_t firstIndex);
  /// Returns how many scopes they number.
  uint32_t compileFragments(uint32_t firstIndex, bool areOutputs, uint32_t scopesBefore);
  void checkDefaults(uint32_t firstIndex);
  void listPatterns(uint32_t firstIndex);
  void compilePatterns(PatternKind kind, size_t firstPosition, const PatternProgress &onProgress);
  /// Returns the number of scopes up to the end of these patterns.
  uint32_t numberScopes(PatternKind kind, uint32_t scopesBefore);
  void compile(WrittenPattern &pattern);
  CompiledPattern compileWhole(Compilation &compilation, const WrittenPattern &pattern);
  Fault checkBudget(const Record &next);
  void keep(Compilation &compilation, CompiledPattern &compiled, WrittenPattern &pattern);
  Node *keep(const Node &node);

  Catalog &catalog_;
  PatternContext context_;
  NodeArena arena_;
  std::vector<WrittenPattern *> patterns_;
  uint32_t compiledCount_ = 0;
  /// The scopes that are numbered inside fragments. They come before and after instructions'.
  struct {
    uint32_t inInputFragments = 0;
    uint32_t beforeOutputFragments = 0;
    uint32_t inOutputFragments = 0;
  } scopes_;
  struct {
    uint64_t work = 0;
    /// Set once a limit on all patterns together is reached.
    Fault exhaustion = nullptr;
  } totals_;
  /// Stands in for errors that are too many to explain.
  Diagnostic unexplained_;
  ShadowedVariants shadows_;
  InstructionFlags flags_;
};

} // namespace tdlens
