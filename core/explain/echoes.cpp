#include "core/explain/echoes.h"

#include "core/syntax/tree.h"
#include "core/target/record_reader.h"

#include "llvm/ADT/StringExtras.h"

namespace tdlens {
namespace {

/// Guesses what failed statements would have defined. Their syntax may stop short of their parents,
/// so this goes by the words in their text.
class Losses {
public:
  Losses(const Description &description, const RecordTable &records)
      : description_(description), records_(records) {}

  bool mayInclude(llvm::StringRef className) {
    base_ = records_.findClass(className);
    visited_.clear();
    return records_.isFileMissing() ||
           llvm::any_of(records_.lostStatements(),
                        [&](const syntax::Statement *statement) { return mayDerive(*statement); });
  }

private:
  bool mayDerive(const syntax::Statement &statement) {
    if (!base_ || visited_.size() > limits::errorCount || !visited_.insert(&statement).second)
      return false;
    // A misspelt parent is taken for the class that was suggested.
    for (const Diagnostic &error : description_.diagnostics().all())
      if (error.code == Code::UnknownClass && statement.span.contains(error.span.begin) &&
          llvm::any_of(error.fixes, [&](const Fix &fix) { return mayDerive(fix.replacement); }))
        return true;

    auto isInWord = [](char each) { return llvm::isAlnum(each) || each == '_'; };
    llvm::StringRef text = description_.sources().textOf(statement.span);
    while (!(text = text.drop_until(isInWord)).empty()) {
      llvm::StringRef word = text.take_while(isInWord);
      text = text.drop_front(word.size());
      // A class without arguments is the type of something.
      if (text.ltrim().starts_with("<") && mayDerive(word))
        return true;
    }
    return llvm::any_of(statement.parents,
                        [&](const syntax::Expr *parent) { return mayDerive(parent->text); });
  }

  bool mayDerive(llvm::StringRef name) {
    if (const Class *found = records_.findClass(name))
      return found->broken ? mayDerive(*found->statement)
                           : llvm::is_contained(found->ancestors, base_);
    const Multiclass *multiclass = records_.multiclasses.lookup(records_.findName(name));
    return multiclass && mayDerive(*multiclass->statement);
  }

  const Description &description_;
  const RecordTable &records_;
  const Class *base_ = nullptr;
  llvm::DenseSet<const syntax::Statement *> visited_;
};

} // namespace

void removeEchoes(const Description &description, const Catalog &catalog, const Target &target,
                  std::vector<Diagnostic> &diagnostics) {
  if (diagnostics.empty())
    return;
  bool hasErrors = description.diagnostics().hasErrors();
  Losses losses(description, catalog.records());
  bool lacksTypes = (hasErrors && losses.mayInclude("RegisterClass")) ||
                    llvm::any_of(target.registerClasses(),
                                 [](const RegisterClass &each) { return each.types.empty(); });
  bool lacksRegisters = hasErrors && losses.mayInclude("Register");
  bool lacksPatterns =
      hasErrors && (losses.mayInclude("Pattern") || losses.mayInclude("Instruction"));

  llvm::erase_if(diagnostics, [&](const Diagnostic &each) {
    switch (each.code) {
    case Code::NoTarget:
      return hasErrors;
    // These depend on the legal types, which all the register classes together decide.
    case Code::TypeConflict:
    case Code::LiteralTooWide:
    case Code::PatternDropped:
      return lacksTypes;
    // A `sequence` finds its registers by name.
    case Code::BadSetExpression:
      return lacksRegisters;
    // A missing pattern might have decided an instruction's flags.
    case Code::FlagUnknown:
      return lacksPatterns;
    default:
      return false;
    }
  });
}

} // namespace tdlens
