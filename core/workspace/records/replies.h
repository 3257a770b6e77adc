// The replies about records and classes.
#pragma once

#include "core/workspace/replies.h"

namespace tdlens::reply {

/// Part of a value's text. A value that is too long to show ends in `…`.
struct TextPiece {
  std::string text;
  /// What the text names, if it is a name.
  std::optional<Name> link;
  TDLENS_REPLY(TextPiece, text, link)
};

using LinkedText = std::vector<TextPiece>;

/// `Let` stands in a body, and `OuterLet` is a `let … in` around one.
TDLENS_CHOICE(SetterKind, Declaration, Let, OuterLet)

struct FieldSetter {
  SetterKind kind = SetterKind::Declaration;
  /// What it is in or around, such as `class Instruction`, `def rr` or `defm ADD`.
  LinkedText owner;
  Place place;
  /// Cut to one short line.
  std::string text;
  TDLENS_REPLY(FieldSetter, kind, owner, place, text)
};

struct RecordField {
  std::string name;
  LinkedText type;
  LinkedText value;
  /// The one that has the last word. It is absent only where a class was filled in after its use.
  std::optional<FieldSetter> setter;
  uint32_t setterCount = 0;
  /// It has the constant that it was declared with.
  bool isDefault = false;
  TDLENS_REPLY(RecordField, name, type, value, setter, setterCount, isDefault)
};

/// A node in a class hierarchy.
struct Ancestor {
  std::string name;
  /// Positions in the same list, in the order in which they are inherited.
  std::vector<uint32_t> parents;
  TDLENS_REPLY(Ancestor, name, parents)
};

struct RecordDetail {
  /// Leads to the view that tells most about it.
  Name link;
  std::string name;
  Place place;
  /// Its first line, such as `class Pat<dag pattern, dag result> : Pattern`.
  LinkedText heading;
  /// Innermost first.
  std::vector<Expansion> expansions;
  std::vector<RecordField> fieldRows;
  /// Itself, and then its classes, the nearest first.
  std::vector<Ancestor> hierarchy;
  /// How many more classes it has than are listed.
  uint32_t omittedClasses = 0;
  /// For an `SDNode`: how many results and operands it has, and then each constraint, in words.
  std::vector<std::string> typeProfile;
  /// For a fragment: what it matches, with other fragments inlined.
  std::vector<LinkedText> alternatives;
  uint32_t omittedAlternatives = 0;
  TDLENS_REPLY(RecordDetail, link, name, place, heading, expansions, fieldRows, hierarchy,
               omittedClasses, typeProfile, alternatives, omittedAlternatives)
};

/// A template argument, a variable or a field that an expression computes with.
struct Ingredient {
  std::string name;
  LinkedText value;
  /// Where that value was spelled out.
  Place place;
  TDLENS_REPLY(Ingredient, name, value, place)
};

struct FieldChange {
  FieldSetter setter;
  /// What it gave the field, or the bits that it names. Empty if that cannot be evaluated.
  LinkedText value;
  /// Later changes have left nothing of it.
  bool isOverridden = false;
  /// The arguments and variables that handed the value on, ending where it was spelled out.
  std::vector<Origin> trail;
  std::vector<Ingredient> ingredients;
  TDLENS_REPLY(FieldChange, setter, value, isOverridden, trail, ingredients)
};

struct FieldHistory {
  std::string name;
  LinkedText type;
  LinkedText value;
  /// In the order in which they were made.
  std::vector<FieldChange> changes;
  /// How many earlier ones there are than are listed.
  uint32_t omitted = 0;
  TDLENS_REPLY(FieldHistory, name, type, value, changes, omitted)
};

} // namespace tdlens::reply
