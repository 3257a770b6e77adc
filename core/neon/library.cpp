#include "core/neon/library.h"

#include "core/neon/c_writer.h"
#include "core/neon/definition_reader.h"
#include "core/neon/header_order.h"
#include "core/neon/immediates.h"
#include "core/neon/signatures.h"
#include "core/neon/typing.h"

#include "llvm/Support/FormatVariadic.h"

namespace tdlens::neon {
namespace {

/// Roughly the characters that an intrinsic takes before it has a body.
uint64_t sizeOf(const Definition &definition) {
  uint64_t size = 256 + definition.name.size() + definition.archGuard.size() +
                  definition.targetGuard.size() + definition.checks.size();
  for (Slot slot : definition.slots)
    size += 32 + slot.written.size();
  return size;
}

} // namespace

const Class *findDefinitionClass(const RecordTable &records) {
  const Class *found = records.findClass("Inst");
  auto has = [&](const char *field) {
    return found->body.layout.slotOf(records.findName(field)).has_value();
  };
  return found && has("Prototype") && has("Types") && has("Operation") ? found : nullptr;
}

Library::Library(const RecordTable &records) {
  for (const Record *record : records.defsOf(findDefinitionClass(records)))
    expand(*record, records);
  for (Intrinsic &intrinsic : intrinsics_) {
    intrinsic.body = typeBody(intrinsic, overloads_, problems_);
    for (const Intrinsic *callee : intrinsic.body.callees)
      intrinsics_[callee->index].isCalled = true;
  }
  order();
}

llvm::ArrayRef<const Intrinsic *> Library::named(llvm::StringRef name) const {
  auto found = byName_.find(name);
  return found == byName_.end() ? llvm::ArrayRef<const Intrinsic *>() : found->second;
}

void Library::expand(const Record &record, const RecordTable &records) {
  Definition &definition = definitions_.emplace_back(Definition{&records, &record});
  bool areSound = true;
  for (const auto &[base, operandBase] : readDefinition(definition, problems_)) {
    if (!problems_.spend(sizeOf(definition), definition))
      break;
    Intrinsic &intrinsic = intrinsics_.emplace_back(
        Intrinsic{&definition, static_cast<uint32_t>(intrinsics_.size()), base, operandBase});
    definition.intrinsics.push_back(&intrinsic);
    if (makeSignature(intrinsic, problems_))
      inspectChecks(intrinsic, problems_);
    else
      areSound = false;
    addName(intrinsic);
  }
  definition.isBroken |= !areSound;
  overloads_.add(definition);
}

void Library::addName(const Intrinsic &intrinsic) {
  auto &namesakes = byName_[intrinsic.name];
  const Intrinsic *rival = namesakes.empty() ? nullptr : namesakes.back();
  namesakes.push_back(&intrinsic);
  // Two different guards may well exclude each other.
  if (!rival || intrinsic.definition->isBroken ||
      (rival->archGuard != intrinsic.archGuard && !rival->archGuard.empty() &&
       !intrinsic.archGuard.empty()))
    return;
  if (Problem *problem =
          problems_.report(Code::NeonInvalidC, intrinsic.definition->site("Name"),
                           llvm::formatv("`{0}` is defined twice", intrinsic.name), intrinsic))
    problem->note(rival->definition->site(rival->base), "this makes it too");
}

void Library::order() {
  headerOrder_ = orderForHeader(intrinsics_, problems_);
  uint32_t nextSuffix = 0;
  for (const Intrinsic *intrinsic : headerOrder_) {
    if (llvm::none_of(intrinsic->body.callees, std::mem_fn(&Intrinsic::isMacro)))
      continue;
    intrinsics_[intrinsic->index].firstSuffix = nextSuffix;
    nextSuffix += formsOf(*intrinsic).size();
  }
}

} // namespace tdlens::neon
