// Diagnostics of the target and its patterns that may only follow from a record that is missing.
#pragma once

#include "core/records/description.h"
#include "core/target/target.h"

namespace tdlens {

/// Removes those that a record which failed to build could have prevented.
void removeEchoes(const Description &description, const Catalog &catalog, const Target &target,
                  std::vector<Diagnostic> &diagnostics);

} // namespace tdlens
