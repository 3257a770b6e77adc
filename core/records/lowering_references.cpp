// References to classes and multiclasses, and their arguments.
#include "core/records/lowering.h"

namespace tdlens {

using syntax::Expr;
using syntax::ExprKind;

const Class *Lowering::findClass(llvm::StringRef name, Span span) {
  const RecordTable &records = evaluator_.records;
  Value word = records.findName(name);
  const Class *found = records.classes.lookup(word);
  if (found && found->broken)
    evaluator_.abandon();
  if (found)
    return found;
  const char *complaint = records.multiclasses.contains(word) ? "` is a multiclass; use `defm`"
                          : records.findDef(word)             ? "` is a record, not a class"
                                                              : "` is not a known class";
  evaluator_.failOnName(Code::UnknownClass,
                        {span.begin, span.begin + static_cast<uint32_t>(name.size())}, name,
                        "`" + name + complaint, [&](NearestName &nearest) {
                          for (Value known : llvm::make_first_range(records.classes))
                            nearest.consider(known.string());
                        });
  return nullptr;
}

const Multiclass *Lowering::findMulticlass(const Expr &reference) {
  const RecordTable &records = evaluator_.records;
  Value word = records.findName(reference.text);
  if (const Multiclass *found = records.multiclasses.lookup(word))
    return found;
  uint32_t begin = reference.span.begin;
  evaluator_.failOnName(Code::UnknownClass,
                        {begin, begin + static_cast<uint32_t>(reference.text.size())},
                        reference.text,
                        "`" + reference.text +
                            (records.classes.contains(word) ? "` is a class; use `def`"
                                                            : "` is not a known multiclass"),
                        [&](NearestName &nearest) {
                          for (Value known : llvm::make_first_range(records.multiclasses))
                            nearest.consider(known.string());
                        });
  return nullptr;
}

const Parameter *Lowering::parameterFor(const Expr &reference, size_t position,
                                        const Template &owner) {
  const Expr &argument = reference[position];
  auto reject = [&](const llvm::Twine &message) {
    evaluator_.fail(Code::BadArgument, argument.span, message)
        .note(owner.statement->nameSpan, "`" + owner.name.string().str() + "` is defined here");
    return nullptr;
  };
  size_t count = owner.parameters.size();
  if (position >= count)
    return reject("`" + reference.text + "` takes " + llvm::Twine(count) +
                  (count == 1 ? " argument" : " arguments") + ", given " +
                  llvm::Twine(reference.operands.size()));
  if (argument.kind == ExprKind::NamedArgument) {
    const Parameter *named = owner.findParameter(argument.text);
    return named ? named
                 : reject("`" + reference.text + "` has no parameter `" + argument.text + "`");
  }
  if (position != 0 && reference[position - 1].kind == ExprKind::NamedArgument)
    return reject("an argument with no name cannot follow a named one");
  return &owner.parameters[position];
}

Lowering::Arguments Lowering::arguments(const Expr &reference, const Template &owner,
                                        bool convert) {
  Arguments result;
  llvm::SmallVector<bool, 32> given(owner.parameters.size());
  for (auto [position, argument] : llvm::enumerate(reference.operands)) {
    const Parameter *parameter = parameterFor(reference, position, owner);
    if (!parameter)
      return {};
    bool named = argument->kind == ExprKind::NamedArgument;
    const Expr &written = named ? (*argument)[0] : *argument;
    const Type *type = parameter->variable.type();
    Value value = lower(written, type);
    if (std::exchange(given[parameter - owner.parameters.data()], true))
      evaluator_.fail(Code::BadArgument, argument->span,
                      "`" + parameter->name.string() + "` is given twice");
    else if (named && !value.type())
      evaluator_.fail(Code::BadArgument, written.span, "a named argument cannot be `?`");

    Value converted = convert ? evaluator_.cast(value, type, &written) : value;
    if (!converted) {
      evaluator_
          .fail(Code::WrongType, written.span,
                "parameter `" + parameter->name.string() + "` is " + quoted(type) + ", given " +
                    quoted(value.type()))
          .note(parameter->declaration->nameSpan, "it is declared here");
      return {};
    }
    result.append({named ? parameter->variable[0] : values_.integer(static_cast<int64_t>(position)),
                   converted});
  }

  for (auto [parameter, isGiven] : llvm::zip(owner.parameters, given))
    if (!isGiven && !parameter.defaultValue.node().has(ValueNode::Complete))
      evaluator_
          .fail(Code::BadArgument, reference.span,
                "`" + reference.text + "` needs an argument for `" + parameter.name.string() + "`")
          .note(parameter.declaration->nameSpan, "it is declared here");
  return result;
}

} // namespace tdlens
