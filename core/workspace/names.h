// Where a record's name leads.
#pragma once

#include "core/records/record.h"
#include "core/workspace/workspace.h"

namespace tdlens {

/// An instruction is one whether or not it has a pattern. A record that no view but that of
/// records could open, such as a pattern that `null_frag` turns off, is a plain `Record`.
reply::NameKind nameKindOf(Workspace::State &state, const Record &record);

/// A link to a record, with no note. A value type goes by its name in `MVT`: `OtherVT` is `Other`.
reply::Name nameOf(Workspace::State &state, const Record &record);

} // namespace tdlens
