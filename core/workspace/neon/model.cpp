#include "core/workspace/neon/model.h"

#include "core/workspace/places.h"
#include "core/workspace/state.h"

namespace tdlens {

using neon::Definition;

NeonModel::NeonModel(Workspace::State &state)
    : description_(state.description), library_(description_.records()) {}

NeonModel &NeonModel::of(Workspace::State &state) { return state.derived<NeonModel>(); }

std::string NeonModel::idOf(const neon::Intrinsic &intrinsic) const {
  llvm::ArrayRef<const neon::Intrinsic *> namesakes = library_.named(intrinsic.name);
  size_t position =
      llvm::partition_point(
          namesakes, [&](const neon::Intrinsic *each) { return each->index < intrinsic.index; }) -
      namesakes.begin();
  return position == 0 ? intrinsic.name : intrinsic.name + "#" + llvm::utostr(position + 1);
}

const neon::Intrinsic *NeonModel::find(llvm::StringRef name) const {
  if (llvm::ArrayRef<const neon::Intrinsic *> named = library_.named(name); !named.empty())
    return named.front();
  auto [stem, digits] = name.rsplit('#');
  llvm::ArrayRef<const neon::Intrinsic *> namesakes = library_.named(stem);
  if (size_t number = 0; !digits.getAsInteger(10, number) && number - 1 < namesakes.size())
    return namesakes[number - 1];
  for (const Definition &definition : library_.definitions())
    if (definition.record->name() == name && !definition.intrinsics.empty())
      return asWritten(definition).front();
  return nullptr;
}

std::vector<const neon::Intrinsic *> NeonModel::asWritten(const Definition &definition) {
  std::vector<const neon::Intrinsic *> intrinsics = definition.intrinsics;
  llvm::sort(intrinsics, [](const neon::Intrinsic *left, const neon::Intrinsic *right) {
    return std::pair(left->base.letters.data(), left->operandBase.letters.data()) <
           std::pair(right->base.letters.data(), right->operandBase.letters.data());
  });
  return intrinsics;
}

llvm::ArrayRef<const neon::Intrinsic *> NeonModel::listing() {
  if (!listing_.empty())
    return listing_;
  std::vector<const Definition *> byRecord(records().defs().size());
  for (const Definition &definition : library_.definitions())
    byRecord[definition.record->index()] = &definition;
  for (const Definition *definition : byRecord)
    if (definition)
      llvm::append_range(listing_, asWritten(*definition));
  return listing_;
}

Span NeonModel::locate(const neon::Site &site) const {
  const ValuePath &path = site.path;
  if (!path.record || path.steps.empty())
    return path.record ? path.record->span() : Span();
  Trail trail = Origins(description_.records()).trace(path);
  // A whole field is best shown where it was spelled out, and a part where it stands.
  if (path.steps.back().kind != PathStep::Kind::Field)
    return path.steps.back().kind == PathStep::Kind::Element ? trail.back() : trail.front();
  Span span = trail.back();
  if (site.letters.empty())
    return span;
  // Letters can be picked out only if the string stands there as it is.
  llvm::StringRef whole = path.value().string();
  if (sources().textOf(span) != ("\"" + whole + "\"").str())
    return span;
  auto begin = static_cast<uint32_t>(span.begin + 1 + (site.letters.data() - whole.data()));
  return {begin, static_cast<uint32_t>(begin + site.letters.size())};
}

reply::Place NeonModel::place(const neon::Site &site) const {
  return placeOf(sources(), locate(site));
}

} // namespace tdlens
