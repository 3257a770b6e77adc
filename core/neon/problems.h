// What is wrong with NEON definitions. A problem names parts of records, and is traced to text only
// if it is shown.
#pragma once

#include "core/neon/intrinsic.h"
#include "core/source/diagnostics.h"

namespace tdlens::neon {

struct Problem {
  struct Note {
    Site site;
    std::string message;
  };

  Code code;
  Site site;
  std::string message;
  const Definition *definition;
  /// Those that have it, if it depends on the type. The message and the notes are about the first.
  std::vector<const Intrinsic *> intrinsics = {};
  std::vector<Note> notes = {};
  /// The name that a call found nothing for.
  std::string missingCallee = {};

  void note(Site noteSite, std::string noteMessage) {
    notes.push_back({std::move(noteSite), std::move(noteMessage)});
  }
  bool isSameMistake(Code otherCode, const Site &other) const {
    return code == otherCode && site.letters.data() == other.letters.data() &&
           site.path == other.path;
  }
};

class Problems {
public:
  /// The result is for adding notes, and lasts until the next report. It is null if the definition
  /// has made the same mistake for another type, or if too much has been reported.
  Problem *report(Code code, Site site, std::string message, const Definition &definition);
  Problem *report(Code code, Site site, std::string message, const Intrinsic &intrinsic);

  /// Counts towards `limits::neonWork`. Once that is reached, it says so and returns false.
  bool spend(uint64_t work, const Definition &definition);

  llvm::ArrayRef<Problem> all() const { return list_; }

private:
  std::vector<Problem> list_;
  uint32_t errorCount_ = 0;
  uint32_t warningCount_ = 0;
  uint64_t work_ = 0;
  bool isExhausted_ = false;
};

} // namespace tdlens::neon
