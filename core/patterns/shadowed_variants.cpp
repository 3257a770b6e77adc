#include "core/patterns/shadowed_variants.h"

#include "core/patterns/variants.h"
#include "core/source/hashing.h"

namespace tdlens {
namespace {

struct Holder {
  const WrittenPattern *pattern;
  const Form *form;
};

/// The top bit is left clear, since the map reserves the highest keys.
uint32_t keyOf(Holder shape) {
  return Hash().add(shape.pattern->predicates.raw()).add(shape.form->shapeHash).value() >> 1;
}

} // namespace

ShadowedVariants::ShadowedVariants(const TypeSets &typeSets,
                                   llvm::ArrayRef<const WrittenPattern *> patterns) {
  // Only shapes that some variant might have are worth remembering.
  llvm::DenseMap<uint32_t, llvm::SmallVector<Holder, 1>> taken;
  std::vector<const WrittenPattern *> varied;
  for (const WrittenPattern *pattern : patterns) {
    if (pattern->forms.empty() || !pattern->forms.back().isVariant)
      continue;
    varied.push_back(pattern);
    for (const Form &form : pattern->forms)
      if (form.isVariant)
        taken.try_emplace(keyOf({pattern, &form}));
  }
  for (const WrittenPattern *pattern : patterns)
    for (const Form &form : pattern->forms)
      if (!form.isVariant && form.isComplete())
        if (auto found = taken.find(keyOf({pattern, &form})); found != taken.end())
          found->second.push_back({pattern, &form});

  llvm::sort(varied, takesPrecedence);
  for (const WrittenPattern *pattern : varied) {
    for (const Form &form : pattern->forms) {
      if (!form.isVariant)
        continue;
      llvm::SmallVector<Holder, 1> &rivals = taken[keyOf({pattern, &form})];
      const Holder *cover = rivals.end();
      if (!rivals.empty()) {
        ShapeComparison sameShape(typeSets, *form.source);
        cover = llvm::find_if(rivals, [&](Holder rival) {
          return rival.pattern->predicates == pattern->predicates &&
                 sameShape(*form.source, *rival.form->source);
        });
      }
      if (cover != rivals.end())
        covers_[&form] = cover->pattern;
      else
        rivals.push_back({pattern, &form});
    }
  }
}

} // namespace tdlens
