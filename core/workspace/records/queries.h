// Records and classes: their fields, ancestry and users.
#pragma once

#include "core/workspace/records/replies.h"
#include "core/workspace/workspace.h"

namespace tdlens {

/// An `item` is the name of a record, or `class ` and the name of a class. None of these builds the
/// target model of a description that has no target.
class RecordQueries : public QueryArea {
public:
  using QueryArea::QueryArea;

  /// Pages through the records and classes whose names contain every word of `filter`, in any case.
  /// The words `def` and `class` keep only those, and `:Name` keeps what derives from that class.
  /// `selected` is an item, or empty.
  reply::NamePage listRecords(const std::string &filter, const std::string &selected,
                              uint32_t offset, uint32_t limit);
  std::optional<reply::RecordDetail> recordDetail(const std::string &item);
  std::optional<reply::FieldHistory> fieldHistory(const std::string &item,
                                                  const std::string &field);
  /// For a record, the classes and records whose fields name it. For a class, its records.
  reply::NamePage recordUsers(const std::string &item, uint32_t offset, uint32_t limit);
  /// The direct ones first.
  reply::NamePage subclasses(const std::string &item, uint32_t offset, uint32_t limit);
  /// The first records that a file's own statements define.
  std::vector<reply::Name> namesDefinedIn(const std::string &file, uint32_t limit);

  TDLENS_QUERIES(RecordQueries) {
    TDLENS_QUERY(listRecords, filter, selected, offset, limit);
    TDLENS_QUERY(recordDetail, item);
    TDLENS_QUERY(fieldHistory, item, field);
    TDLENS_QUERY(recordUsers, item, offset, limit);
    TDLENS_QUERY(subclasses, item, offset, limit);
    TDLENS_QUERY(namesDefinedIn, file, limit);
  }
};

} // namespace tdlens
