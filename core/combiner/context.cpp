#include "core/combiner/context.h"

#include "core/combiner/fragment_reader.h"

namespace tdlens::combiner {
namespace {

Span startOf(const SourceSet &sources) {
  uint32_t start = sources.files().empty() ? 0 : sources.files().front().span().begin;
  return {start, start};
}

} // namespace

Context::Context(RecordTable &records, const SourceSet &sources)
    : catalog_(records, sources, startOf(sources)), modes_(catalog_), valueTypes_(catalog_, modes_),
      opcodes_(catalog_.store()), fragments_(catalog_.store()) {}

const Checked<Opcode> &Context::opcode(const Record &record) {
  if (const Checked<Opcode> *known = opcodes_.lookup(record))
    return *known;
  return opcodes_.insert(record,
                         catalog_.store().make<Checked<Opcode>>(readOpcode(catalog_, record)));
}

const Checked<Fragment> &Context::fragment(const Record &record) {
  if (const Checked<Fragment> *known = fragments_.lookup(record))
    return *known;
  return fragments_.insert(record,
                           catalog_.store().make<Checked<Fragment>>(readFragment(*this, record)));
}

} // namespace tdlens::combiner
