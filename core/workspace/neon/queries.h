// NEON intrinsics.
#pragma once

#include "core/workspace/neon/replies.h"
#include "core/workspace/workspace.h"

namespace tdlens {

class NeonQueries : public QueryArea {
public:
  using QueryArea::QueryArea;

  /// The number of NEON definitions. It expands none of them.
  uint32_t neonCount();
  /// From then on `diagnostics` has the problems of the intrinsics, and an error if the input lacks
  /// NEON's classes.
  void buildNeon();
  /// Prints `arm_neon`, `arm_fp16` or `arm_bf16` as a C header. Returns false for any other name.
  bool printNeonHeader(const std::string &header, llvm::raw_ostream &out);

  /// Pages through the intrinsics whose ids have every word of `filter`, in the order of the text.
  reply::NamePage listNeonIntrinsics(const std::string &filter, const std::string &selected,
                                     uint32_t offset, uint32_t limit);
  /// `name` is an intrinsic's id, or a record's name for the first that it makes.
  std::optional<reply::NeonIntrinsic> neonIntrinsic(const std::string &name);
  reply::NamePage neonCallers(const std::string &name, uint32_t offset, uint32_t limit);
  reply::NamePage neonCallees(const std::string &name, uint32_t offset, uint32_t limit);
  /// The id of an intrinsic whose definition or operation is written around a position. If
  /// `preferred` is one, it is that.
  std::optional<std::string> neonIntrinsicAt(const std::string &file, uint32_t line,
                                             uint32_t column, const std::string &preferred);

  /// Answers for a new text of one file, and leaves the workspace as it was. If the edit does away
  /// with the intrinsic `name`, the answer is about `fallback`.
  reply::NeonPreview previewNeon(const std::string &file, const std::string &text,
                                 const std::string &name, const std::string &fallback);

  TDLENS_QUERIES(NeonQueries) {
    TDLENS_QUERY(neonCount);
    TDLENS_QUERY(buildNeon);
    TDLENS_QUERY(printNeonHeader, header, onChunk);
    TDLENS_QUERY(listNeonIntrinsics, filter, selected, offset, limit);
    TDLENS_QUERY(neonIntrinsic, name);
    TDLENS_QUERY(neonCallers, name, offset, limit);
    TDLENS_QUERY(neonCallees, name, offset, limit);
    TDLENS_QUERY(neonIntrinsicAt, file, line, column, preferred);
    TDLENS_QUERY(previewNeon, file, text, name, fallback);
  }
};

} // namespace tdlens
