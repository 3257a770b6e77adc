#include "tests/fuzz/support/fuzzing.h"

#include "core/workspace/language/queries.h"
#include "core/workspace/records/queries.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/DJB.h"

#include <random>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
  tdlens::test::fuzz(std::string(bytes, size));
  return 0;
}

namespace tdlens::test {

std::string withoutPrelude(llvm::StringRef text) {
  std::string kept;
  for (llvm::StringRef line : llvm::split(text, '\n'))
    if (!line.contains("include") && !line.contains(": Target"))
      kept += line.str() + "\n";
  return kept;
}

Input withoutOtherTargetsIntrinsics(Input input) {
  input.readFile = [read = std::move(input.readFile)](const std::string &path) {
    llvm::StringRef target = llvm::StringRef(path).rsplit("llvm/IR/Intrinsics").second;
    return target.empty() || target == ".td" || target == "BPF.td" ? read(path) : std::string();
  };
  return input;
}

void browse(Workspace &workspace, const std::string &file, llvm::StringRef text) {
  std::minstd_rand random(llvm::djbHash(text));
  LanguageQueries language(workspace);
  for (int turn = 0; turn < 3; ++turn) {
    llvm::StringRef before = text.take_front(random() % (text.size() + 1));
    llvm::StringRef word = text.drop_front(before.size()).take_while(llvm::isAlnum);
    language.insightAt(file, before.count('\n') + 1, before.size() - before.rfind('\n'), word.str(),
                       "");
    if (turn == 0)
      language.completions(before.str(), 5);
  }

  RecordQueries records(workspace);
  std::vector<reply::Name> names = records.namesDefinedIn(file, 50);
  if (names.empty())
    return;
  std::string name = names[random() % names.size()].name;
  std::optional<reply::RecordDetail> detail = records.recordDetail(name);
  if (detail && !detail->fieldRows.empty())
    records.fieldHistory(name, detail->fieldRows[random() % detail->fieldRows.size()].name);
}

} // namespace tdlens::test
