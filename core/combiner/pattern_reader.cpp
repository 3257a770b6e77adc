#include "core/combiner/pattern_reader.h"

#include "core/combiner/limits.h"

namespace tdlens::combiner {
namespace {

using Kind = Pattern::Kind;

/// One argument of a dag.
struct Argument {
  Value value;
  llvm::StringRef name;
  ValuePath path;
};

std::vector<Argument> argumentsOf(const Argument &dag) {
  std::vector<Argument> arguments;
  for (auto [index, value, name] :
       llvm::enumerate(dag.value.dagArguments(), dag.value.dagArgumentNames()))
    arguments.push_back(
        {value, isNamed(name) ? name.string() : "", dag.path.then(PathStep::dagArgument(index))});
  return arguments;
}

void addOnce(std::vector<llvm::StringRef> &names, llvm::StringRef name) {
  if (!llvm::is_contained(names, name))
    names.push_back(name);
}

class PatternReader {
public:
  PatternReader(Context &context, Review &review)
      : context_(context), catalog_(context.catalog()), review_(review) {}

  std::optional<Pattern> read(const Argument &written) {
    Pattern pattern;
    pattern.path = written.path;
    if (written.value.is(ValueKind::String)) {
      pattern.code = written.value.string().trim();
      return pattern;
    }
    if (written.value.is(ValueKind::Dag))
      pattern.head = written.value.dagOperator().asRecord();
    if (!pattern.head) {
      review_.refuse(Code::BadCombinePattern, written.path,
                     "a pattern is a dag or C++ code, not " + quoted(written.value));
      return std::nullopt;
    }
    if (!classify(pattern))
      return std::nullopt;

    std::vector<Argument> arguments = argumentsOf(written);
    if (pattern.is(Kind::AnyOpcode)) {
      readOpcodeList(pattern, arguments);
      return pattern;
    }
    for (const Argument &argument : arguments) {
      if (startsWith(argument.value, "MIFlags") && argument.value.dagSize() > 0)
        readFlags(pattern, argument);
      else
        pattern.operands.push_back(readOperand(pattern, argument));
    }
    assignPositions(pattern);
    return pattern;
  }

private:
  struct Arity {
    size_t outputs;
    size_t inputs;
  };

  static Arity arityOf(const Pattern &pattern) {
    switch (pattern.kind) {
    case Kind::Instruction:
      return {pattern.opcode().outputs.size(), pattern.opcode().inputs.size()};
    case Kind::Fragment:
      return {pattern.fragment->outputs().size(), pattern.fragment->inputs().size()};
    case Kind::Replace:
      return {1, 1};
    default:
      return {0, 0};
    }
  }

  bool classify(Pattern &pattern) {
    const Record &head = *pattern.head;
    if (catalog_.is(head, Role::Instruction) || catalog_.is(head, Role::Intrinsic)) {
      pattern.kind = Kind::Instruction;
      return addOpcode(pattern, head);
    }
    if (catalog_.isA(head, "GICombinePatFrag"))
      return useFragment(pattern);
    if (head.name() == "wip_match_opcode")
      pattern.kind = Kind::AnyOpcode;
    else if (head.name() == "GIReplaceReg")
      pattern.kind = Kind::Replace;
    else if (head.name() == "GIEraseRoot")
      pattern.kind = Kind::Erase;
    else
      review_.refuse(Code::BadCombinePattern, pattern.headPath(),
                     quoted(head) + " is not an instruction, an intrinsic, a `GICombinePatFrag` " +
                         "or a builtin that `llvm-tblgen` knows");
    return !pattern.is(Kind::Code);
  }

  bool addOpcode(Pattern &pattern, const Record &record) {
    const Checked<Opcode> &opcode = context_.opcode(record);
    review_.fail(opcode.fault);
    if (!opcode.fault)
      pattern.opcodes.push_back(&opcode.value);
    return !opcode.fault;
  }

  bool useFragment(Pattern &pattern) {
    if (catalog_.isA(review_.subject(), "GICombinePatFrag")) {
      review_.refuse(Code::BadCombineFragment, pattern.headPath(),
                     "a fragment cannot use another fragment");
      return false;
    }
    const Checked<Fragment> &fragment = context_.fragment(*pattern.head);
    pattern.kind = Kind::Fragment;
    pattern.fragment = &fragment.value;
    if (fragment.fault && !review_.fault()) {
      Diagnostic &own = *catalog_.store().make<Diagnostic>(*fragment.fault);
      catalog_.note(own, pattern.headPath(), quoted(review_.subject()) + " uses the fragment here");
      review_.fail(&own);
    }
    return true;
  }

  void readOpcodeList(Pattern &pattern, llvm::ArrayRef<Argument> arguments) {
    if (arguments.empty())
      review_.refuse(Code::BadCombinePattern, pattern.path, "`wip_match_opcode` needs an opcode");
    for (const Argument &argument : arguments) {
      const Record *record = argument.value.asRecord();
      if (record && catalog_.is(*record, Role::Instruction))
        addOpcode(pattern, *record);
      else
        review_.refuse(Code::BadCombineOperand, argument.path,
                       "`wip_match_opcode` lists instructions, not " + quoted(argument.value));
    }
  }

  Operand readOperand(const Pattern &pattern, const Argument &argument) {
    Operand operand;
    operand.name = argument.name;
    operand.path = argument.path;
    Value value = argument.value;
    if (value.is(ValueKind::Int)) {
      operand.number = value.asInteger();
    } else if (value.is(ValueKind::Dag) && value.dagSize() == 1 &&
               value.dagArguments()[0].is(ValueKind::Int)) {
      operand.number = value.dagArguments()[0].asInteger();
      operand.type = readType(value.dagOperator(), argument.path.then(PathStep::dagOperator()));
      auto [outputs, inputs] = arityOf(pattern);
      bool outputsRunOn = pattern.is(Kind::Instruction) && pattern.opcode().extrasAreOutputs;
      if (pattern.operands.size() < std::max(outputs, outputsRunOn ? inputs : 0))
        review_.refuse(Code::BadCombineOperand, argument.path,
                       "a result of " + quoted(pattern) + " cannot be a literal");
    } else if (value.is(ValueKind::Dag)) {
      review_.refuse(Code::BadCombineOperand, argument.path,
                     "a dag among operands must be a typed literal, such as `(i32 0)`; give any "
                     "other instruction a pattern of its own, and name its result");
    } else if (!value.asRecord() && !value.is(ValueKind::Unset)) {
      review_.refuse(Code::BadCombineOperand, argument.path,
                     "an operand is a `$name` or an integer, not " + quoted(value));
    } else if (!operand.isNamed()) {
      review_.refuse(Code::BadCombineOperand, argument.path,
                     quoted(value) + " needs a name, as in " + quoted(value.text() + ":$x"));
    } else if (value.asRecord()) {
      operand.type = readType(value, argument.path);
    }
    return operand;
  }

  OperandType readType(Value value, const ValuePath &path) {
    const Record *record = value.asRecord();
    if (record && catalog_.is(*record, Role::ValueType))
      return {OperandType::Kind::Plain, record};
    if (record && catalog_.isA(*record, "GITypeOf"))
      return readTypeOf(*record, path);
    if (record && catalog_.isA(*record, "GIVariadic"))
      return readPack(*record, path);
    review_.refuse(Code::BadCombineType, path,
                   quoted(value) + " is not a value type, a `GITypeOf` or a `GIVariadic`");
    return {};
  }

  OperandType readTypeOf(const Record &record, const ValuePath &path) {
    RecordReader reader(catalog_, record);
    llvm::StringRef name = reader.string("OpName");
    review_.fail(reader.fault());
    if (!name.consume_front("$"))
      review_.refuse(Code::BadCombineType, path,
                     "`GITypeOf` takes a name with its `$`, as in " + quoted("\"$" + name + "\""));
    return {OperandType::Kind::SameAs, nullptr, name};
  }

  OperandType readPack(const Record &record, const ValuePath &path) {
    RecordReader reader(catalog_, record);
    int64_t least = reader.integer("MinArgs");
    int64_t most = reader.integer("MaxArgs");
    review_.fail(reader.fault());
    if (least == 0)
      review_.refuse(Code::BadCombineType, path, "a `GIVariadic` needs at least one operand");
    if (most != 0 && most <= least)
      review_.refuse(Code::BadCombineType, path,
                     "the maximum of a `GIVariadic` must be 0 or above its minimum of " +
                         llvm::Twine(least) + ", not " + llvm::Twine(most));
    return {OperandType::Kind::Pack,
            nullptr,
            {},
            static_cast<uint32_t>(least),
            static_cast<uint32_t>(most)};
  }

  void readFlags(Pattern &pattern, const Argument &list) {
    if (!pattern.is(Kind::Instruction)) {
      review_.refuse(Code::BadCombineOperand, list.path,
                     "only an instruction or an intrinsic has `MIFlags`, not " + quoted(pattern));
      return;
    }
    if (pattern.flags)
      review_.refuse(Code::BadCombineOperand, list.path, quoted(pattern) + " has `MIFlags` twice")
          .note(pattern.flags->path, "these are the first");
    Flags &flags = pattern.flags.emplace();
    flags.path = list.path;
    for (const Argument &each : argumentsOf(list)) {
      if (each.value.is(ValueKind::Unset) && !each.name.empty()) {
        addOnce(flags.copied, each.name);
      } else if (startsWith(each.value, "not")) {
        for (const Argument &negated : argumentsOf(each))
          addOnce(flags.cleared, readFlag(negated));
      } else if (each.value.asRecord() || each.value.is(ValueKind::Unset)) {
        addOnce(flags.set, readFlag(each));
      }
    }
  }

  llvm::StringRef readFlag(const Argument &flag) {
    const Record *record = flag.value.asRecord();
    if (!record || !catalog_.isA(*record, "MIFlagEnum")) {
      review_.refuse(Code::BadCombineOperand, flag.path,
                     quoted(flag.value) + " is not an `MIFlagEnum`, such as `FmNoNans`");
      return "";
    }
    RecordReader reader(catalog_, *record);
    llvm::StringRef name = reader.string("EnumName");
    review_.fail(reader.fault());
    return name;
  }

  /// Decides which operands are results, and what each one answers to.
  void assignPositions(Pattern &pattern) {
    auto [outputs, inputs] = arityOf(pattern);
    const Opcode *opcode = pattern.is(Kind::Instruction) ? &pattern.opcode() : nullptr;
    bool takesExtras = opcode && opcode->takesExtras();
    size_t given = pattern.operands.size();
    if (given < outputs + inputs || (given > outputs + inputs && !takesExtras))
      refuseCount(pattern, takesExtras);
    else if (opcode && opcode->extrasAreOutputs)
      outputs = given - inputs;

    for (auto [index, operand] : llvm::enumerate(pattern.operands)) {
      operand.isDef = index < outputs;
      if (!opcode)
        continue;
      const std::vector<DeclaredOperand> &list = operand.isDef ? opcode->outputs : opcode->inputs;
      size_t position = operand.isDef ? index : index - outputs;
      operand.declared = position < list.size() ? &list[position] : &opcode->extra;
    }
    if (!opcode)
      checkArguments(pattern);
  }

  void refuseCount(const Pattern &pattern, bool takesExtras) {
    auto [outputs, inputs] = arityOf(pattern);
    bool hasTooMany = pattern.operands.size() > outputs + inputs;
    review_
        .refuse(Code::OperandCount,
                hasTooMany ? pattern.operands[outputs + inputs].path : pattern.headPath(),
                quoted(pattern) + " takes " + (takesExtras ? "at least " : "") +
                    counted(outputs + inputs, "operand") +
                    (outputs > 0 ? ", counting its " + counted(outputs, "result") : "") +
                    "; given " + llvm::Twine(pattern.operands.size()))
        .note({pattern.head, {}}, quoted(pattern) + " is defined here");
  }

  /// Builtins take names. A fragment takes a literal for each `gi_imm`, and names for the rest.
  void checkArguments(const Pattern &pattern) {
    for (auto [index, operand] : llvm::enumerate(pattern.operands)) {
      const Parameter *parameter = pattern.fragment && index < pattern.fragment->parameters.size()
                                       ? &pattern.fragment->parameters[index]
                                       : nullptr;
      bool wantsLiteral = parameter && parameter->kind == Parameter::Kind::Immediate;
      if (wantsLiteral ? operand.isNamed() : operand.number.has_value())
        review_
            .refuse(Code::BadCombineOperand, operand.path,
                    quoted(pattern) + " takes " + (wantsLiteral ? "a bare literal" : "a `$name`") +
                        " here, not " + quoted(operand))
            .note(parameter ? parameter->path : ValuePath(), "this is the parameter");
    }
  }

  Context &context_;
  Catalog &catalog_;
  Review &review_;
};

/// Counts flags as well.
size_t argumentsInside(Value dag) {
  size_t count = 0;
  for (Value pattern : dag.dagArguments())
    if (pattern.is(ValueKind::Dag))
      for (Value argument : pattern.dagArguments())
        count += argument.is(ValueKind::Dag) ? std::max<size_t>(argument.dagSize(), 1) : 1;
  return count;
}

} // namespace

std::vector<Pattern> readPatterns(Context &context, Review &review, const ValuePath &list,
                                  const llvm::Twine &prefix) {
  Value dag = list.value();
  if (dag.dagSize() == 0)
    review.refuse(Code::BadCombineRule, list, quoted(dag.dagOperator()) + " needs a pattern");
  if (dag.dagSize() > limits::combinePatterns || argumentsInside(dag) > limits::combineOperands) {
    review.refuse(Code::LimitReached, list,
                  "a list may have at most " + counted(limits::combinePatterns, "pattern") +
                      " and " + counted(limits::combineOperands, "operand"));
    return {};
  }

  std::vector<Pattern> patterns;
  std::vector<Argument> arguments = argumentsOf({dag, "", list});
  for (auto [index, written] : llvm::enumerate(arguments)) {
    std::optional<Pattern> pattern = PatternReader(context, review).read(written);
    if (!pattern)
      continue;
    pattern->isNamedInText = !written.name.empty();
    pattern->name = pattern->isNamedInText ? written.name.str()
                                           : ("__" + prefix + "_" + llvm::Twine(index)).str();
    patterns.push_back(std::move(*pattern));
  }
  return patterns;
}

void indexNames(Review &review, Block &block) {
  for (const Pattern &pattern : block.patterns) {
    for (const Operand &operand : pattern.operands) {
      if (!operand.isNamed())
        continue;
      Block::Name &name = block.names[operand.name];
      if (operand.isDef && name.definer)
        review.refuse(Code::BadCombineOperand, operand.path, quoted(operand) + " is defined twice")
            .note(name.operand->path, "it is already a result of " + quoted(*name.definer));
      else if (operand.isDef || !name.operand)
        name = {&operand, operand.isDef ? &pattern : nullptr};
    }
  }
}

} // namespace tdlens::combiner
