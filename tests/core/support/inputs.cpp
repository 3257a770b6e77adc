#include "tests/core/support/inputs.h"

#include "llvm/Support/ConvertUTF.h"

#include <fstream>
#include <sstream>

namespace tdlens::test {
namespace {

std::string describe(const reply::Remark &remark, const std::string &label) {
  if (!remark.place)
    return label + ": " + remark.message + "\n";
  const reply::Place &place = *remark.place;
  // Lines of LLVM's library move between its releases.
  std::string where = place.file == "test.td"
                          ? std::to_string(place.line) + ":" + std::to_string(place.column)
                          : place.file.substr(place.file.rfind('/') + 1);
  size_t length = place.endLine == place.line ? place.endColumn - place.column : std::string::npos;
  llvm::SmallVector<llvm::UTF16> units;
  llvm::convertUTF8ToUTF16String(remark.sourceLine, units);
  std::string marked;
  llvm::convertUTF16ToUTF8String(llvm::ArrayRef(units)
                                     .drop_front(std::min<size_t>(place.column - 1, units.size()))
                                     .take_front(length),
                                 marked);
  return where + " «" + marked + "» " + label + ": " + remark.message + "\n";
}

} // namespace

std::optional<std::string> readFromDisk(const std::string &path) {
  std::ifstream file(path, std::ios::binary);
  if (!file)
    return std::nullopt;
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

Input inputOf(std::string text, std::map<std::string, std::string> others) {
  others["test.td"] = std::move(text);
  return {"test.td",
          {TDLENS_LLVM_SOURCE "/llvm/include"},
          {},
          [files = std::move(others)](const std::string &path) {
            auto found = files.find(path);
            return found != files.end() ? found->second : readFromDisk(path);
          }};
}

Input targetInput(const std::string &name) {
  std::string targets = TDLENS_LLVM_SOURCE "/llvm/lib/Target";
  return {targets + "/" + name + "/" + name + ".td",
          {TDLENS_LLVM_SOURCE "/llvm/include", targets + "/" + name, targets},
          {},
          readFromDisk};
}

std::string describeDiagnostics(Workspace &workspace) {
  std::string text;
  for (const reply::Diagnostic &diagnostic : workspace.diagnostics()) {
    text += describe(diagnostic.remark, diagnostic.code);
    for (const reply::Remark &note : diagnostic.notes)
      text += "  " + describe(note, "note");
    for (const reply::Fix &fix : diagnostic.fixes)
      text += "  " + std::to_string(fix.place.line) + ":" + std::to_string(fix.place.column) +
              " fix: " + fix.title + " «" + fix.replacement + "»\n";
  }
  return text;
}

bool hasErrors(Workspace &workspace) {
  return llvm::any_of(workspace.diagnostics(), [](const reply::Diagnostic &diagnostic) {
    return diagnostic.severity == reply::Severity::Error;
  });
}

std::string recordsOf(Workspace &workspace) {
  std::string text;
  llvm::raw_string_ostream out(text);
  workspace.printRecords(false, out);
  return text;
}

} // namespace tdlens::test
