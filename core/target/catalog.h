// The records, as the stages after the front end see them: by the part that each plays in a target.
#pragma once

#include "core/records/dialect.h"
#include "core/records/evaluator.h"
#include "core/records/origins.h"
#include "core/records/record_table.h"
#include "core/source/diagnostics.h"
#include "core/source/source_set.h"

#include "llvm/ADT/Twine.h"

#include <array>
#include <cstdint>
#include <vector>

namespace tdlens {

/// The classes of LLVM's library that have a meaning to the core. A record may have several.
enum class Role : uint8_t {
#define TDLENS_ROLE(Name, className) Name,
#include "core/target/roles.def"
#undef TDLENS_ROLE
  Count
};

/// Why something cannot be used, or null if it can. It is kept with the broken thing and handed to
/// whatever needs that, so that one mistake is one diagnostic however many patterns it stops.
using Fault = const Diagnostic *;

/// As much as was understood, and the first thing that was wrong.
template <typename T> struct Checked {
  T value = {};
  Fault fault = nullptr;
};

/// A name or other code, as messages show it.
std::string quoted(const llvm::Twine &code);
inline std::string quoted(const Record &record) { return quoted(record.name()); }
/// Whether a dag's name for an argument is one. Operators can make it `""` as well as absent.
inline bool isNamed(Value name) { return name.is(ValueKind::String) && !name.string().empty(); }
/// A dag's name for an argument, with its `$`.
inline std::string quotedName(Value name) { return quoted("$" + name.string()); }
/// Such as "1 operand" or "3 operands".
std::string counted(size_t count, llvm::StringRef noun);

/// Whether the text is part of LLVM's library, which is seldom what needs mending.
bool isInLibrary(const SourceSet &sources, Span span);

/// Says which record a diagnostic arose in, and which uses of `defm` and `foreach` made that.
void noteInstance(Diagnostic &diagnostic, const Record &record);
/// Notes where a value is passed on, such as a template argument, unless that is shown already.
void noteTrail(Diagnostic &diagnostic, llvm::ArrayRef<Span> trail);
/// How the note that names an anonymous record ends.
inline constexpr const char *anonymousNameNote = ", as `llvm-tblgen` calls this record";

class Catalog {
public:
  /// `start` is where to report what the input as a whole lacks.
  Catalog(RecordTable &records, const SourceSet &sources, Span start);

  const SourceSet &sources() const { return sources_; }
  const RecordTable &records() const { return records_; }
  const Dialect &dialect() const { return dialect_; }
  /// Holds whatever is worked out from the records.
  Store &store() { return store_; }
  Span start() const { return start_; }

  /// Takes in the records that have been added since the last call, or since construction.
  void classifyNewRecords();
  uint32_t recordCount() const { return roles_.size(); }

  bool is(const Record &record, Role role) const { return is(record.index(), role); }
  bool is(uint32_t recordIndex, Role role) const { return has(roles_[recordIndex], role); }
  /// For classes that are asked about too rarely to need a role.
  bool isA(const Record &record, llvm::StringRef className) const {
    return record.isA(records_.findClass(className));
  }
  /// Whether records that were added since construction have brought a missing role's class.
  bool hasGainedRoles() const { return findClasses() != classes_; }
  /// In order of definition or of name, from the record numbered `firstIndex` on.
  std::vector<const Record *> inOrder(Role role, uint32_t firstIndex = 0) const;
  std::vector<const Record *> byName(Role role, uint32_t firstIndex = 0) const;

  Trail trace(const ValuePath &path) const;
  llvm::SmallVector<Setter, 4> settersOf(const Record &record, Value field) const {
    return Origins(records_).settersOf(record, field);
  }
  /// The one place that best shows a value: a part's own text, or where a whole field was spelled.
  Span locate(const ValuePath &path) const;
  /// The trail without the parameters of LLVM's own classes, which only hand a value on.
  Trail traceBriefly(const ValuePath &path) const;
  /// Adds a note at a value's own text, and one at each place that the value comes through.
  void note(Diagnostic &diagnostic, const ValuePath &path, std::string message) const;

  /// Makes a fault without reporting it. Notes may be added to the result.
  Diagnostic &fault(Code code, Span span, std::string message);
  /// Does nothing if `fault` is null.
  void report(Fault fault);
  llvm::ArrayRef<Fault> reported() const { return reported_; }
  /// Whether so much has been reported that no more should be explained.
  bool isOverwhelmed() const;

private:
  using Classes = std::array<const Class *, static_cast<size_t>(Role::Count)>;
  /// One bit for each role.
  using Roles = uint32_t;
  static_assert(static_cast<size_t>(Role::Count) <= 32);

  static bool has(Roles roles, Role role) {
    return ((roles >> static_cast<unsigned>(role)) & 1) != 0;
  }
  Classes findClasses() const;

  RecordTable &records_;
  const SourceSet &sources_;
  Span start_;
  Store store_;
  Dialect dialect_;
  Classes classes_;
  /// By record.
  std::vector<Roles> roles_;
  std::vector<Fault> reported_;
  llvm::DenseMap<Fault, bool> isReported_;
};

/// A side table of things in a store, by record. It follows the store's rollbacks.
template <typename T> class RecordMap {
public:
  explicit RecordMap(Store &store) : store_(store) {}

  T *lookup(const Record &record) const {
    return record.index() < entries_.size() ? entries_[record.index()] : nullptr;
  }

  /// Returns the entry.
  T &insert(const Record &record, T *entry) {
    uint32_t index = record.index();
    if (index >= entries_.size())
      entries_.resize(index + 1);
    entries_[index] = entry;
    store_.onRollBack([this, index] { entries_[index] = nullptr; });
    return *entry;
  }

private:
  Store &store_;
  std::vector<T *> entries_;
};

} // namespace tdlens
