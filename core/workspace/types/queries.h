// Value types, and what uses them.
#pragma once

#include "core/workspace/workspace.h"

namespace tdlens {
namespace reply {

struct TypeFacts {
  ValueType type;
  std::string record;
  Place place;
  /// Such as "128 bits: 8 × f16", or empty if it has no size.
  std::string shape;
  /// What a type that is no plain number or vector is for, with code in backticks. Or empty.
  std::string meaning;
  /// Absent unless it is a vector.
  std::optional<ValueType> element;
  /// The hardware modes in which some register class holds it.
  std::vector<std::string> legalModes;
  TDLENS_REPLY(TypeFacts, type, record, place, shape, meaning, element, legalModes)
};

/// A type that some register class holds.
struct LegalType {
  ValueType type;
  /// Its position among all value types, which orders those of different targets.
  uint32_t rank = 0;
  std::vector<std::string> modes;
  uint32_t classCount = 0;
  /// The first 4.
  std::vector<std::string> classes;
  TDLENS_REPLY(LegalType, type, rank, modes, classCount, classes)
};

struct TargetTypes {
  /// As in `Summary`.
  std::string target;
  std::vector<std::string> modes;
  std::vector<LegalType> types;
  TDLENS_REPLY(TargetTypes, target, modes, types)
};

struct ClassCell {
  /// Positions in `ClassMatrix::legal.types` and in `ClassMatrix::modeSets`.
  uint32_t type = 0;
  uint32_t modeSet = 0;
  TDLENS_REPLY(ClassCell, type, modeSet)
};

struct ClassRow {
  std::string name;
  /// One for each type that it holds in any mode, in order of type.
  std::vector<ClassCell> cells;
  TDLENS_REPLY(ClassRow, name, cells)
};

struct ClassMatrix {
  TargetTypes legal;
  /// Each distinct list of the modes in which a class holds a type.
  std::vector<std::vector<std::string>> modeSets;
  /// The declared register classes, in order of definition.
  std::vector<ClassRow> rows;
  TDLENS_REPLY(ClassMatrix, legal, modeSets, rows)
};

} // namespace reply

/// A type goes by its name in `MVT` or by that of its record. An empty `mode` stands for any.
class TypeQueries : public QueryArea {
public:
  using QueryArea::QueryArea;

  /// Those whose names have every word of `filter`, with the legal ones first.
  reply::NamePage listValueTypes(const std::string &filter, const std::string &mode,
                                 const std::string &selected, uint32_t offset, uint32_t limit);
  std::optional<reply::TypeFacts> typeFacts(const std::string &type);

  reply::NamePage classesOfType(const std::string &type, const std::string &mode, uint32_t offset,
                                uint32_t limit);
  /// These list what declares the type, and what has it on a result or an operand in a pattern.
  /// Those that do so in the most patterns come first.
  reply::NamePage nodesOfType(const std::string &type, const std::string &mode, uint32_t offset,
                              uint32_t limit);
  reply::NamePage intrinsicsOfType(const std::string &type, const std::string &mode,
                                   uint32_t offset, uint32_t limit);
  reply::NamePage instructionsOfType(const std::string &type, const std::string &mode,
                                     uint32_t offset, uint32_t limit);
  /// Those in which some node has the type.
  reply::NamePage patternsOfType(const std::string &type, const std::string &mode, uint32_t offset,
                                 uint32_t limit);

  /// These two need the target model, but no patterns.
  reply::TargetTypes targetTypes();
  reply::ClassMatrix classMatrix();

  TDLENS_QUERIES(TypeQueries) {
    TDLENS_QUERY(listValueTypes, filter, mode, selected, offset, limit);
    TDLENS_QUERY(typeFacts, type);
    TDLENS_QUERY(classesOfType, type, mode, offset, limit);
    TDLENS_QUERY(nodesOfType, type, mode, offset, limit);
    TDLENS_QUERY(intrinsicsOfType, type, mode, offset, limit);
    TDLENS_QUERY(instructionsOfType, type, mode, offset, limit);
    TDLENS_QUERY(patternsOfType, type, mode, offset, limit);
    TDLENS_QUERY(targetTypes);
    TDLENS_QUERY(classMatrix);
  }
};

} // namespace tdlens
