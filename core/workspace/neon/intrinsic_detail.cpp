#include "core/workspace/neon/intrinsic_detail.h"

#include "core/neon/immediates.h"
#include "core/neon/letters.h"
#include "core/neon/typing.h"
#include "core/workspace/neon/body_writer.h"
#include "core/workspace/neon/problems.h"
#include "core/workspace/places.h"

namespace tdlens {
namespace {

using neon::CType;
using neon::Definition;
using neon::Intrinsic;
using neon::Letter;

/// Input can make any list long. No real one comes near this, except the signatures of a product.
constexpr size_t mostListed = 64;

reply::NeonSlot describeLetters(std::string title, const NeonModel &model, const neon::Site &site,
                                const CType &type) {
  return {std::move(title),
          onOneLine(site.letters),
          model.place(site),
          {},
          replyFor(type),
          type.inWords(),
          {}};
}

reply::NeonSlot describeBase(const NeonModel &model, const Definition &definition,
                             const neon::BaseType &base, const char *title) {
  reply::NeonSlot described = describeLetters(title, model, definition.site(base), base.type);
  for (char each : base.letters.take_front(mostListed))
    described.letters.push_back(
        {{each}, neon::findLetter(neon::typeLetters(), each)->meaning, std::nullopt});
  return described;
}

reply::NeonSlot describeSlot(const NeonModel &model, const Intrinsic &intrinsic, size_t index) {
  neon::Slot slot = intrinsic.definition->slots[index];
  const CType &base = intrinsic.baseOf(index).type;
  const CType &type = intrinsic.types[index];
  reply::NeonSlot described =
      describeLetters(index == 0 ? "result" : "$p" + llvm::utostr(index - 1), model,
                      intrinsic.definition->site(slot), type);
  CType soFar = base;
  bool isElementSet = false;
  for (char each : slot.modifiers().take_front(mostListed)) {
    if (const Letter *letter = neon::findLetter(neon::modifierLetters(), each)) {
      letter->apply(soFar);
      isElementSet |= letter->setsElement;
      described.letters.push_back({{each}, letter->meaning, replyFor(soFar)});
    }
  }
  if (index == 0 && !isElementSet && type.element == base.element &&
      type.elementBits != base.elementBits)
    described.inherited = neon::adjectiveFor(type.element);
  return described;
}

std::vector<reply::NeonSignature> describeSignatures(const NeonModel &model,
                                                     const Intrinsic &intrinsic) {
  std::vector<const Intrinsic *> all = NeonModel::asWritten(*intrinsic.definition);
  size_t position = llvm::find(all, &intrinsic) - all.begin();
  size_t first = position / mostListed * mostListed;
  std::vector<reply::NeonSignature> signatures;
  for (const Intrinsic *each : llvm::ArrayRef(all).drop_front(first).take_front(mostListed)) {
    std::string base = each->base.letters.str();
    if (each->operandBase.letters != base)
      base += " from " + each->operandBase.letters.str();
    signatures.push_back({model.idOf(*each), onOneLine(base), {}, !each->body.isTyped});
    for (const CType &type : each->types)
      signatures.back().types.push_back(replyFor(type));
  }
  return signatures;
}

} // namespace

reply::NeonIntrinsic describeIntrinsic(const NeonModel &model, const Intrinsic &intrinsic) {
  const Definition &definition = *intrinsic.definition;
  reply::NeonIntrinsic described;
  described.id = model.idOf(intrinsic);
  described.signature = intrinsic.signature();
  described.record = definition.record->name();
  described.place = model.place(definition.site());
  described.isMacro = intrinsic.isMacro();
  described.archGuard = intrinsic.archGuard;
  described.targetGuard = definition.targetGuard;

  described.bases.push_back(describeBase(model, definition, intrinsic.base, "base type"));
  if (intrinsic.operandBase.letters != intrinsic.base.letters)
    described.bases.push_back(
        describeBase(model, definition, intrinsic.operandBase, "base type of the parameters"));
  for (size_t index = 0; index < definition.slots.size(); ++index)
    described.slots.push_back(describeSlot(model, intrinsic, index));
  for (const neon::ImmediateCheck &check : llvm::ArrayRef(definition.checks).take_front(mostListed))
    described.checks.push_back(
        {neon::explainCheck(intrinsic, check), model.place(check.site), check.kind->name().str()});
  described.signatures = describeSignatures(model, intrinsic);
  described.signatureCount = definition.intrinsics.size();

  // The library words a mistake only for the first type that meets it, so this one is typed again.
  neon::Problems own;
  neon::typeBody(intrinsic, model.library().overloads(), own);
  auto problems = llvm::to_vector(llvm::make_pointer_range(own.all()));
  for (const neon::Problem &problem : model.library().problems())
    if (problem.definition == &definition)
      problems.push_back(&problem);
  for (const Diagnostic &diagnostic : diagnose(model, problems))
    described.diagnostics.push_back(replyFor(model.sources(), diagnostic));
  // Nothing is reported after an error.
  describeBody(model, intrinsic, own.all().empty() ? "" : own.all().back().message, described);
  return described;
}

} // namespace tdlens
