#pragma once

#include "core/records/record_table.h"
#include "core/source/source_set.h"

#include "llvm/Support/raw_ostream.h"

namespace tdlens {

/// As `llvm-tblgen --print-records`.
void printRecords(const RecordTable &records, llvm::raw_ostream &out);
/// The same data as `llvm-tblgen --dump-json`.
void printRecordsAsJson(const RecordTable &records, const SourceSet &sources,
                        llvm::raw_ostream &out);
/// One record, as `!repr` gives it.
std::string recordText(const Record &record);

/// Both printers' order, which is by the bytes of the name.
std::vector<const Record *> sortedDefs(const RecordTable &records);
std::vector<const Class *> sortedClasses(const RecordTable &records);

} // namespace tdlens
