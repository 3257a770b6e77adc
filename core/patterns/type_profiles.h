#pragma once

#include "core/patterns/symbol.h"

namespace tdlens {

class Symbols;

/// Reads an `SDTypeProfile` and its constraints.
TypeProfile readTypeProfile(Symbols &symbols, const Record &record);

} // namespace tdlens
