#include "core/target/operand_constraints.h"

#include "core/target/name_hints.h"

#include "llvm/ADT/StringExtras.h"

namespace tdlens {
namespace {

constexpr llvm::StringLiteral blanks = " \t";

std::optional<uint32_t> findName(Value dag, llvm::StringRef name) {
  if (dag)
    for (auto [index, candidate] : llvm::enumerate(dag.dagArgumentNames()))
      if (isNamed(candidate) && candidate.string() == name)
        return index;
  return std::nullopt;
}

class ConstraintCheck {
public:
  ConstraintCheck(RecordReader &reader, const OperandList &list) : reader_(reader), list_(list) {}

  void check(llvm::StringRef text) {
    llvm::StringRef trimmed = text.ltrim(blanks);
    size_t wordEnd = trimmed.find_first_of(blanks);
    if (trimmed.take_front(wordEnd) == "@earlyclobber")
      checkEarlyClobber(text);
    else
      checkTie(trimmed);
  }

private:
  /// An operand, and one of its parts.
  using Part = std::pair<uint32_t, uint32_t>;

  void fail(const llvm::Twine &message) {
    reader_.fail(Code::BadOperandConstraint, reader_.path("Constraints"), message);
  }

  void checkEarlyClobber(llvm::StringRef text) {
    llvm::StringRef name = text.drop_front(llvm::StringRef("@earlyclobber").size()).ltrim(blanks);
    if (blanks.contains(text.front()))
      fail("`@earlyclobber` cannot follow a space; put it straight after the comma");
    else if (std::optional<Part> part = find(name))
      constrain(*part, name);
  }

  void checkTie(llvm::StringRef text) {
    auto [before, after] = text.split('=');
    if (before.empty() || after.empty() || !blanks.contains(before.back()) ||
        !blanks.contains(after.front())) {
      fail("a constraint is `$a = $b`, with the spaces, or `@earlyclobber $a`, not " +
           quoted(text));
      return;
    }
    llvm::StringRef outputName = before.take_front(before.find_first_of(blanks));
    llvm::StringRef inputName = after.ltrim(blanks);
    std::optional<Part> output = find(outputName);
    std::optional<Part> input = find(inputName);
    if (!output || !input)
      return;
    if (*input < *output) {
      std::swap(output, input);
      std::swap(outputName, inputName);
    }
    if (output->first >= list_.outputCount || input->first < list_.outputCount)
      fail("only an output and an input can be tied, but " + quoted(outputName) + " and " +
           quoted(inputName) + " are both " +
           (input->first < list_.outputCount ? "outputs" : "inputs"));
    constrain(*input, inputName);
    if (!tiedOutputs_.insert(*output).second)
      fail("more than one input is tied to " + quoted(outputName));
  }

  void constrain(Part part, llvm::StringRef name) {
    if (!constrained_.insert(part).second)
      fail(quoted(name) + " has more than one constraint");
  }

  std::optional<Part> find(llvm::StringRef written) {
    llvm::StringRef reference = written;
    bool isWellFormed = reference.consume_front("$") && !reference.ends_with(".");
    auto [name, partName] = reference.split('.');
    for (auto [index, operand] : llvm::enumerate(list_.operands)) {
      if (!isWellFormed)
        break;
      std::optional<uint32_t> part;
      if (operand.name.string() != name) {
        part = partName.empty() ? findName(operand.partNames, name) : std::nullopt;
      } else if (!partName.empty()) {
        part = findName(operand.parts, partName);
      } else if (operand.width() == 1) {
        part = 0;
      } else {
        fail(quoted(written) + " has several sub-operands; name one, as in " +
             quoted(written + ".name"));
      }
      if (part)
        return Part(index, *part);
    }
    failUnknown(written, name);
    return std::nullopt;
  }

  void failUnknown(llvm::StringRef written, llvm::StringRef name) {
    Catalog &catalog = reader_.catalog();
    Diagnostic *fault =
        reader_.fail(Code::BadOperandConstraint, reader_.path("Constraints"),
                     quoted(reader_.subject()) + " has no operand " + quoted(written));
    if (!fault)
      return;
    std::vector<KnownName> known;
    for (const InstructionOperand &operand : list_.operands)
      known.push_back({operand.name, {}});
    suggestName(catalog, *fault, name, known);
    catalog.note(*fault, reader_.path("OutOperandList"), "its outputs are declared here");
    catalog.note(*fault, reader_.path("InOperandList"), "its inputs are declared here");
  }

  RecordReader &reader_;
  const OperandList &list_;
  llvm::SmallDenseSet<Part, 4> constrained_;
  llvm::SmallDenseSet<Part, 4> tiedOutputs_;
};

} // namespace

void checkOperandConstraints(RecordReader &reader, llvm::StringRef text, const OperandList &list) {
  ConstraintCheck check(reader, list);
  for (llvm::StringRef constraint : llvm::split(text, ','))
    if (!constraint.empty())
      check.check(constraint);
}

} // namespace tdlens
