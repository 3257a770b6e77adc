// The generated tables of value types and register classes.
#pragma once

#include "core/workspace/workspace.h"

namespace tdlens {
namespace reply {

struct GeneratedTable {
  /// Empty if it cannot be generated.
  std::string text;
  /// What only the making of this table finds. `Workspace::diagnostics` has the rest.
  std::vector<Diagnostic> errors;
  TDLENS_REPLY(GeneratedTable, text, errors)
};

/// One line of `VTLists`.
struct TypeListRow {
  uint32_t offset = 0;
  /// The last is `Other`, which ends every list that starts on this line.
  std::vector<std::string> types;
  /// The offsets at which the list of some class starts, in rising order.
  std::vector<uint32_t> starts;
  TDLENS_REPLY(TypeListRow, offset, types, starts)
};

/// An entry of `RegClassInfos`, and the modes in which a class has it. Sizes are in bits.
struct ClassInfo {
  std::vector<std::string> modes;
  uint32_t size = 0;
  uint32_t spillSize = 0;
  uint32_t spillAlignment = 0;
  /// Into `VTLists`.
  uint32_t offset = 0;
  TDLENS_REPLY(ClassInfo, modes, size, spillSize, spillAlignment, offset)
};

struct ClassInfoRow {
  /// As in the generated `RegClassID`.
  uint32_t id = 0;
  std::string name;
  bool synthesised = false;
  /// Each mode of the target is in exactly one.
  std::vector<ClassInfo> infos;
  TDLENS_REPLY(ClassInfoRow, id, name, synthesised, infos)
};

struct ClassInfoPage {
  /// Zero if the target or the table has errors.
  uint32_t total = 0;
  std::vector<ClassInfoRow> rows;
  TDLENS_REPLY(ClassInfoPage, total, rows)
};

/// A class is made of the registers of `parent` that have a sub-register `index`, or that are in
/// `other`. If it has both, it is their sub-register that is in `other`.
struct ClassDerivation {
  std::string parent;
  std::optional<std::string> index;
  std::optional<std::string> other;
  TDLENS_REPLY(ClassDerivation, parent, index, other)
};

struct ClassOrigin {
  std::string name;
  uint32_t memberCount = 0;
  /// Absent for a declared class.
  std::optional<ClassDerivation> derivation;
  /// The declared class whose sizes it has, and where that is. It may be the class itself.
  std::string sizesFrom;
  Place place;
  /// The declared class whose types it has.
  std::optional<std::string> typesFrom;
  TDLENS_REPLY(ClassOrigin, name, memberCount, derivation, sizesFrom, place, typesFrom)
};

struct ValueTypeAttributes {
  /// As in `MVT::name`.
  std::string name;
  std::string record;
  /// It only chooses other types by hardware mode.
  bool modal = false;
  /// The arguments of `GET_VT_ATTR` that are numbers, from `sz` to `NElem`.
  std::vector<std::string> numbers;
  /// The record of a vector's elements.
  std::optional<std::string> element;
  TDLENS_REPLY(ValueTypeAttributes, name, record, modal, numbers, element)
};

/// The enumerators `FIRST_name` and `LAST_name`.
struct ValueTypeBounds {
  std::string name;
  std::string first;
  std::string last;
  TDLENS_REPLY(ValueTypeBounds, name, first, last)
};

struct ValueTypeAttributePage {
  uint32_t total = 0;
  std::vector<ValueTypeAttributes> rows;
  TDLENS_REPLY(ValueTypeAttributePage, total, rows)
};

} // namespace reply

class TableQueries : public QueryArea {
public:
  using QueryArea::QueryArea;

  /// `VTLists` and `RegClassInfos`, as `-gen-register-info` prints them.
  reply::GeneratedTable vtLists();
  /// Unlike the other queries on registers, this does not wait for classes to be synthesised.
  std::vector<reply::TypeListRow> typeListRows();
  reply::ClassInfoPage classInfoRows(uint32_t offset, uint32_t limit);
  std::optional<reply::ClassOrigin> registerClassOrigin(const std::string &name);

  /// What `-gen-vt` prints after its banner. The queries on it need no target.
  reply::GeneratedTable valueTypeTable();
  reply::ValueTypeAttributePage valueTypeAttributes(uint32_t offset, uint32_t limit);
  std::vector<reply::ValueTypeBounds> valueTypeBounds();

  TDLENS_QUERIES(TableQueries) {
    TDLENS_QUERY(vtLists);
    TDLENS_QUERY(typeListRows);
    TDLENS_QUERY(classInfoRows, offset, limit);
    TDLENS_QUERY(registerClassOrigin, name);
    TDLENS_QUERY(valueTypeTable);
    TDLENS_QUERY(valueTypeAttributes, offset, limit);
    TDLENS_QUERY(valueTypeBounds);
  }
};

} // namespace tdlens
