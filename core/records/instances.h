// The text of a class, a multiclass or a loop has a value only in some record that it helps to
// make.
#pragma once

#include "core/records/closures.h"
#include "core/syntax/mention.h"

namespace tdlens {

/// `preferred`, if the statement helps to make it, or else the first record that it does. Either
/// may be null.
const Record *findInstance(const RecordTable &records, const syntax::Statement &statement,
                           const Record *preferred);

/// The mentioned expression, if there is one, with its variables bound as they were for `instance`,
/// which may be null. An operator such as `!foreach` around it is at its first element.
Closure closureOf(Closures &closures, const syntax::Mention &mention, const Record *instance);

} // namespace tdlens
