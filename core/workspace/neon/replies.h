// The replies about NEON intrinsics. Their C types travel as `ValueType`s.
#pragma once

#include "core/workspace/replies.h"

namespace tdlens::reply {

/// One letter of a type string or of a prototype.
struct NeonLetter {
  std::string letter;
  std::string meaning;
  /// For a modifier, the type once it has been applied.
  std::optional<ValueType> type;
  TDLENS_REPLY(NeonLetter, letter, meaning, type)
};

/// How some letters make a base type, the result or a parameter.
struct NeonSlot {
  /// Such as "base type", "result" or "$p0".
  std::string title;
  /// Such as `QUs` or `(>Q)`.
  std::string written;
  Place place;
  std::vector<NeonLetter> letters;
  ValueType type;
  /// Such as "8 signed 16-bit integers".
  std::string words;
  /// Such as "signed", for a result whose letters resize the elements but leave that as it was.
  std::string inherited;
  TDLENS_REPLY(NeonSlot, title, written, place, letters, type, words, inherited)
};

/// One of the intrinsics that a definition expands to.
struct NeonSignature {
  std::string id;
  /// The letters of its base type, or of both.
  std::string base;
  /// The result, and then each parameter.
  std::vector<ValueType> types;
  bool broken = false;
  TDLENS_REPLY(NeonSignature, id, base, types, broken)
};

struct NeonShuffle {
  uint32_t node = 0;
  /// How many lanes each of its two operands has.
  uint32_t laneCount = 0;
  /// Where each lane of the result comes from. The second operand's lanes follow the first's.
  std::vector<uint32_t> lanes;
  TDLENS_REPLY(NeonShuffle, node, laneCount, lanes)
};

/// A stretch of C, and the innermost node that wrote it.
struct NeonText {
  std::string text;
  std::optional<uint32_t> node;
  TDLENS_REPLY(NeonText, text, node)
};

/// The C for one byte order, exactly as the header has it.
struct NeonForm {
  std::string title;
  std::vector<NeonText> texts;
  TDLENS_REPLY(NeonForm, title, texts)
};

struct NeonIntrinsic {
  /// Its C name. Later ones of the same name, under other guards, end in `#2` and so on.
  std::string id;
  /// Such as `int8x8_t vmovn_s16(int16x8_t)`.
  std::string signature;
  /// The record that defines it.
  std::string record;
  Place place;
  bool isMacro = false;
  std::string archGuard;
  std::string targetGuard;
  /// One, or two where the definition is a product of type strings.
  std::vector<NeonSlot> bases;
  /// The result, and then each parameter.
  std::vector<NeonSlot> slots;
  /// The checks on its immediates, each in words as its label.
  std::vector<Citation> checks;
  /// Those of its definition, in the order of the type string: the page of 64 that it is on.
  std::vector<NeonSignature> signatures;
  uint32_t signatureCount = 0;
  /// The root stands for the intrinsic, and its operands are the statements. A call that has been
  /// resolved is of the kind `Intrinsic`, with the callee's id as its label.
  TreeNode tree;
  std::vector<NeonShuffle> shuffles;
  /// None if it has an error.
  std::vector<NeonForm> forms;
  /// Its own, and then the others of its definition.
  std::vector<Diagnostic> diagnostics;
  TDLENS_REPLY(NeonIntrinsic, id, signature, record, place, isMacro, archGuard, targetGuard, bases,
               slots, checks, signatures, signatureCount, tree, shuffles, forms, diagnostics)
};

struct NeonPreview {
  std::optional<NeonIntrinsic> intrinsic;
  /// All that the edited description has in its records and its NEON intrinsics.
  std::vector<Diagnostic> diagnostics;
  TDLENS_REPLY(NeonPreview, intrinsic, diagnostics)
};

} // namespace tdlens::reply
