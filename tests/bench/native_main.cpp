// The core as a native program, for profilers and debuggers:
//   tdlens_native COMMAND FILE [-I DIR]… [-D NAME]…
#include "core/workspace/tables/queries.h"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace {

std::optional<std::string> readFile(const std::string &path) {
  std::ifstream file(path, std::ios::binary);
  if (!file)
    return std::nullopt;
  std::ostringstream text;
  text << file.rdbuf();
  return std::move(text).str();
}

tdlens::Input parseInput(llvm::ArrayRef<char *> arguments) {
  tdlens::Input input{{}, {}, {}, readFile};
  while (!arguments.empty()) {
    llvm::StringRef argument = arguments.consume_front();
    auto value = [&] {
      return argument.empty() && !arguments.empty() ? arguments.consume_front() : argument.str();
    };
    if (argument.consume_front("-I"))
      input.includeDirs.push_back(value());
    else if (argument.consume_front("-D"))
      input.defines.push_back(value());
    else
      input.mainFile = argument;
  }
  return input;
}

void printRemark(const tdlens::reply::Remark &remark, llvm::StringRef kind) {
  if (remark.place)
    llvm::errs() << remark.place->file << ':' << remark.place->line << ':' << remark.place->column
                 << ": ";
  llvm::errs() << kind << ": " << remark.message << '\n';
}

void printFlags(tdlens::Workspace &workspace) {
  for (const tdlens::reply::InstructionFlags &flags : workspace.instructionFlags())
    llvm::outs() << flags.name << ':' << (flags.mayLoad ? " mayLoad" : "")
                 << (flags.mayStore ? " mayStore" : "")
                 << (flags.hasSideEffects ? " hasSideEffects" : "") << '\n';
}

std::vector<tdlens::reply::Diagnostic> printTable(tdlens::reply::GeneratedTable table) {
  llvm::outs() << table.text;
  return std::move(table.errors);
}

/// Returns the errors that the workspace does not keep.
std::vector<tdlens::reply::Diagnostic> run(llvm::StringRef command, tdlens::Workspace &workspace) {
  if (command == "records" || command == "json")
    workspace.printRecords(command == "json", llvm::outs());
  else if (command == "patterns")
    workspace.printPatterns(false, llvm::outs());
  else if (command == "count")
    llvm::outs() << workspace.countPatterns() << '\n';
  else if (command == "check")
    workspace.check();
  else if (command == "flags")
    printFlags(workspace);
  else if (command == "vt-lists")
    return printTable(tdlens::TableQueries(workspace).vtLists());
  else if (command == "value-types")
    return printTable(tdlens::TableQueries(workspace).valueTypeTable());
  return {};
}

} // namespace

int main(int count, char **arguments) {
  if (count < 3) {
    llvm::errs() << "usage: tdlens_native COMMAND FILE [-I DIR] [-D NAME]\n"
                    "commands: load records json patterns count check flags vt-lists value-types\n";
    return 2;
  }
  llvm::StringRef command = arguments[1];
  tdlens::Workspace workspace(parseInput({arguments + 2, arguments + count}));
  std::vector<tdlens::reply::Diagnostic> diagnostics = run(command, workspace);
  llvm::append_range(diagnostics, workspace.diagnostics());

  bool failed = false;
  for (const tdlens::reply::Diagnostic &diagnostic : diagnostics) {
    failed |= diagnostic.severity == tdlens::reply::Severity::Error;
    printRemark(diagnostic.remark, diagnostic.code);
    for (const tdlens::reply::Remark &note : diagnostic.notes)
      printRemark(note, "note");
    for (const tdlens::reply::Fix &fix : diagnostic.fixes)
      printRemark({fix.replacement, fix.place, {}}, "fix");
  }
  // Leaves without freeing anything, as the WebAssembly process does.
  llvm::outs().flush();
  std::_Exit(failed ? 1 : 0);
}
