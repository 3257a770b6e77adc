#include "core/combiner/rule_printer.h"

#include "llvm/ADT/StringExtras.h"

namespace tdlens::combiner {
namespace {

using Kind = Pattern::Kind;

class RulePrinter {
public:
  RulePrinter(const Rule &rule, llvm::raw_ostream &out) : rule_(rule), out_(out) {}

  void run(uint32_t id) {
    out_ << "(CombineRule name:" << rule_.record->name() << " id:" << id
         << " root:" << rule_.rootName << "\n";
    if (!rule_.matchData.empty()) {
      out_ << "  (MatchDatas\n";
      for (const MatchData &data : rule_.matchData)
        out_ << "    (MatchDataDef symbol:" << data.name << " type:" << data.type << ")\n";
      out_ << "  )\n";
    }
    printFragments();
    printBlock("MatchPats", rule_.match);
    printBlock("ApplyPats", rule_.apply);
    printNames("MatchPats", rule_.match);
    printNames("ApplyPats", rule_.apply);
    if (rule_.permutationCount > 1) {
      out_ << "  (PermutationsToEmit\n";
      for (uint32_t permutation = 0; permutation < rule_.permutationCount; ++permutation)
        out_ << "    " << rule_.labelOf(permutation) << ",\n";
      out_ << "  )\n";
    }
    out_ << ")\n";
  }

private:
  void printFragments() {
    llvm::SmallVector<const Fragment *> fragments;
    for (const Pattern &use : rule_.match.patterns)
      if (use.fragment && !llvm::is_contained(fragments, use.fragment))
        fragments.push_back(use.fragment);
    if (fragments.empty())
      return;
    out_ << "  (PatFrags\n";
    for (const Fragment *fragment : fragments) {
      out_ << "    (PatFrag name:" << fragment->record->name() << "\n";
      printParameters("ins", fragment->inputs());
      printParameters("outs", fragment->outputs());
      out_ << "      (alternatives [\n";
      for (const Block &alternative : fragment->alternatives) {
        out_ << "        [\n";
        for (const Pattern &pattern : alternative.patterns) {
          out_ << "          ";
          printPattern(pattern, "name:" + pattern.name + " ", "match");
          out_ << ",\n";
        }
        out_ << "        ],\n";
      }
      out_ << "      ])\n    )\n";
    }
    out_ << "  )\n";
  }

  void printParameters(llvm::StringRef keyword, llvm::ArrayRef<Parameter> parameters) {
    constexpr std::array kinds = {"root", "machine_operand", "imm"};
    if (parameters.empty())
      return;
    out_ << "      (" << keyword << " [";
    llvm::ListSeparator comma;
    for (const Parameter &each : parameters)
      out_ << comma << each.name << ":" << kinds[static_cast<size_t>(each.kind)];
    out_ << "])\n";
  }

  void printBlock(llvm::StringRef title, const Block &block) {
    out_ << "  (" << title << " \n";
    for (const Pattern &pattern : block.patterns) {
      out_ << "    " << (&pattern == rule_.root ? "<match_root>" : "")
           << (llvm::is_contained(rule_.replacements, &pattern) ? "<apply_root>" : "")
           << pattern.name << ":";
      printPattern(pattern, "", &block == &rule_.match ? "match" : "apply");
      out_ << "\n";
    }
    out_ << "  )\n";
  }

  void printPattern(const Pattern &pattern, llvm::StringRef name, llvm::StringRef side) {
    llvm::ListSeparator comma;
    if (pattern.is(Kind::Code)) {
      out_ << "(CXXPattern " << name << side << " code:\"";
      llvm::printEscapedString(pattern.code, out_);
      out_ << "\")";
      return;
    }
    if (pattern.is(Kind::AnyOpcode)) {
      out_ << "(AnyOpcodePattern " << name << "[";
      for (const Opcode *opcode : pattern.opcodes)
        out_ << comma << opcode->instruction->name();
      out_ << "])";
      return;
    }

    const Opcode *opcode = pattern.is(Kind::Instruction) ? &pattern.opcode() : nullptr;
    out_ << (opcode             ? "(CodeGenInstructionPattern "
             : pattern.fragment ? "(PatFragPattern "
                                : "(BuiltinPattern ")
         << name << (opcode ? opcode->instruction : pattern.head)->name() << " operands:[";
    for (const Operand &operand : pattern.operands)
      out_ << comma << (operand.isDef ? "<def>" : "") << withType(operand);
    out_ << "]";
    if (opcode && opcode->intrinsic)
      out_ << " intrinsic(@" << opcode->intrinsicName << ")";
    if (pattern.flags) {
      out_ << " (MIFlags";
      printFlags("set", pattern.flags->set);
      printFlags("unset", pattern.flags->cleared);
      printFlags("copy", pattern.flags->copied);
      out_ << ")";
    }
    out_ << ")";
  }

  static std::string withType(const Operand &operand) {
    if (!operand.type)
      return operand.text();
    std::string text = operand.type.text();
    if (operand.number)
      text = "(" + text + " " + std::to_string(*operand.number) + ")";
    return operand.isNamed() ? text + ":$" + operand.name.str() : text;
  }

  void printFlags(llvm::StringRef verb, llvm::ArrayRef<llvm::StringRef> flags) {
    if (!flags.empty())
      out_ << " (" << verb << " " << llvm::join(flags, ", ") << ")";
  }

  void printNames(llvm::StringRef title, const Block &block) {
    out_ << "  (OperandTable " << title << (block.names.empty() ? " <empty>)\n" : " \n");
    if (block.names.empty())
      return;
    llvm::SmallVector<llvm::StringRef> names(block.names.keys());
    llvm::sort(names);
    for (llvm::StringRef name : names) {
      const Pattern *definer = block.definerOf(name);
      out_ << "    " << name << " -> " << (definer ? definer->name : "<live-in>") << "\n";
    }
    out_ << "  )\n";
  }

  const Rule &rule_;
  llvm::raw_ostream &out_;
};

} // namespace

void printRule(const Rule &rule, uint32_t id, llvm::raw_ostream &out) {
  RulePrinter(rule, out).run(id);
}

} // namespace tdlens::combiner
