#include "core/combiner/fragment_reader.h"

#include "core/combiner/limits.h"
#include "core/combiner/operand_types.h"
#include "core/combiner/pattern_reader.h"

namespace tdlens::combiner {
namespace {

class FragmentReader {
public:
  FragmentReader(Context &context, const Record &record)
      : context_(context), review_(context.catalog(), record) {
    fragment_.record = &record;
  }

  Checked<Fragment> run() {
    readParameters("OutOperands", true);
    fragment_.outputCount = fragment_.parameters.size();
    readParameters("InOperands", false);
    if (!fragment_.outputs().empty() && !fragment_.root)
      review_.refuse(Code::BadCombineFragment, fragment_.outputs().front().path,
                     "one of a fragment's `outs` must be its `root`");

    llvm::ArrayRef<Value> alternatives = review_.list("Alternatives");
    if (alternatives.size() > limits::combinePermutations)
      review_.refuse(Code::LimitReached, review_.path(),
                     "a fragment may have at most " +
                         counted(limits::combinePermutations, "alternative"));
    else
      for (size_t index = 0; index < alternatives.size(); ++index)
        fragment_.alternatives.push_back(readAlternative(index));
    return {std::move(fragment_), review_.fault()};
  }

private:
  void readParameters(FieldName field, bool areOutputs) {
    Value dag = review_.dag(field);
    llvm::StringRef keyword = areOutputs ? "outs" : "ins";
    if (!startsWith(dag, keyword) || dag.dagSize() > limits::combineOperands) {
      review_.refuse(Code::BadCombineFragment, review_.path(field),
                     "these parameters must start with " + quoted(keyword) + ", and be at most " +
                         llvm::Twine(limits::combineOperands));
      return;
    }
    for (auto [index, kind, name] : llvm::enumerate(dag.dagArguments(), dag.dagArgumentNames())) {
      Parameter parameter{Parameter::Kind::Operand, isNamed(name) ? name.string() : "",
                          review_.path(field).then(PathStep::dagArgument(index))};
      if (isDef(kind, "root") && areOutputs)
        parameter.kind = Parameter::Kind::Root;
      else if (isDef(kind, "gi_imm") && !areOutputs)
        parameter.kind = Parameter::Kind::Immediate;
      else if (!kind.is(ValueKind::Unset) && !isDef(kind, "gi_mo"))
        review_.refuse(Code::BadCombineFragment, parameter.path,
                       "a parameter in " + quoted(keyword) + " is a `gi_mo` or a " +
                           (areOutputs ? "`root`" : "`gi_imm`") + ", not " + quoted(kind));
      add(std::move(parameter));
    }
  }

  void add(Parameter parameter) {
    if (parameter.name.empty())
      review_.refuse(Code::BadCombineFragment, parameter.path, "a parameter needs a name");
    for (const Parameter &earlier : fragment_.parameters)
      if (earlier.name == parameter.name)
        review_
            .refuse(Code::BadCombineFragment, parameter.path,
                    "there are two parameters named " + quoted("$" + parameter.name))
            .note(earlier.path, "this is the first");
    if (parameter.kind == Parameter::Kind::Root && fragment_.root)
      review_.refuse(Code::BadCombineFragment, parameter.path, "a fragment can have only one root")
          .note(fragment_.parameters[*fragment_.root].path, "this is the first");
    else if (parameter.kind == Parameter::Kind::Root)
      fragment_.root = fragment_.parameters.size();
    fragment_.parameters.push_back(std::move(parameter));
  }

  Block readAlternative(size_t index) {
    Block block;
    ValuePath path = review_.path("Alternatives", index);
    if (!startsWith(path.value(), "pattern")) {
      review_.refuse(Code::BadCombineFragment, path, "an alternative must start with `pattern`");
      return block;
    }
    block.patterns =
        readPatterns(context_, review_, path,
                     fragment_.record->name() + "_alt" + llvm::Twine(index) + "_pattern");
    indexNames(review_, block);
    for (const Pattern &pattern : block.patterns)
      checkPattern(pattern);
    if (!review_.fault())
      checkParameters(block, path.then(PathStep::dagOperator()));
    spreadWrittenTypes(review_, {&block});
    return block;
  }

  void checkPattern(const Pattern &pattern) {
    if (!pattern.is(Pattern::Kind::Instruction) && !pattern.is(Pattern::Kind::Code))
      review_.refuse(Code::BadCombineFragment, pattern.headPath(),
                     quoted(pattern) + " cannot be used in a fragment");
    for (const Operand &operand : pattern.operands)
      if (operand.type && operand.type.kind != OperandType::Kind::Plain)
        review_.refuse(Code::BadCombineType, operand.path,
                       quoted(operand.type.text()) + " cannot be used in a fragment");
  }

  void checkParameters(const Block &block, const ValuePath &alternative) {
    for (const Parameter &input : fragment_.inputs())
      if (Block::Name name = block.names.lookup(input.name); name.definer)
        review_
            .refuse(Code::BadCombineFragment, name.operand->path,
                    quoted(*name.operand) + " is an input, so the fragment cannot define it")
            .note(input.path, "it is among the `ins`");

    for (const Parameter &output : fragment_.outputs()) {
      const Pattern *definer = block.definerOf(output.name);
      if (!definer)
        review_
            .refuse(Code::BadCombineFragment, alternative,
                    "this alternative does not define " + quoted("$" + output.name))
            .note(output.path, "every alternative must define each of the `outs`");
      else if (output.kind == Parameter::Kind::Root && definer->defs().size() != 1)
        review_
            .refuse(Code::BadCombineFragment, definer->headPath(),
                    "a fragment's root must be the only result of its instruction, but " +
                        quoted(*definer) + " has " + counted(definer->defs().size(), "result"))
            .note(output.path, "this is the root");
    }
  }

  Context &context_;
  Review review_;
  Fragment fragment_;
};

} // namespace

Checked<Fragment> readFragment(Context &context, const Record &record) {
  return FragmentReader(context, record).run();
}

} // namespace tdlens::combiner
