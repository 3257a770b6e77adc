#include "core/source/source_set.h"

#include "core/source/limits.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <algorithm>

namespace tdlens {
namespace {

constexpr llvm::StringLiteral byteOrderMark = "\xEF\xBB\xBF";

/// How many UTF-16 units the character that starts with this byte takes. Later bytes take none.
uint32_t unitsFor(char byte) {
  auto bits = static_cast<unsigned char>(byte);
  if ((bits & 0xC0) == 0x80)
    return 0;
  return bits >= 0xF0 ? 2 : 1;
}

void normaliseLineEnds(std::string &text) {
  size_t kept = text.find('\r');
  if (kept == std::string::npos)
    return;
  for (size_t next = kept; next < text.size(); ++next) {
    if (text[next] != '\r')
      text[kept++] = text[next];
    else if (text[next + 1] != '\n')
      text[kept++] = '\n';
  }
  text.resize(kept);
}

} // namespace

const std::vector<uint32_t> &SourceFile::lineStarts() const {
  if (lineStarts_.empty()) {
    lineStarts_.push_back(start_);
    for (size_t at = text_.find('\n'); at != std::string::npos; at = text_.find('\n', at + 1))
      lineStarts_.push_back(start_ + at + 1);
  }
  return lineStarts_;
}

uint32_t SourceFile::lineOf(uint32_t offset) const {
  return llvm::upper_bound(lineStarts(), offset) - lineStarts().begin();
}

Position SourceFile::positionOf(uint32_t offset) const {
  Position position{lineOf(offset), 1};
  for (char byte : lineText(position.line).take_front(offset - lineStarts()[position.line - 1]))
    position.column += unitsFor(byte);
  return position;
}

uint32_t SourceFile::offsetOf(Position position) const {
  if (position.line == 0 || position.line > lineStarts().size())
    return span().end;
  uint32_t offset = lineStarts()[position.line - 1];
  uint32_t column = 1;
  for (char byte : lineText(position.line)) {
    if (column >= position.column && unitsFor(byte) != 0)
      break;
    column += unitsFor(byte);
    ++offset;
  }
  return offset;
}

llvm::StringRef SourceFile::lineText(uint32_t line) const {
  uint32_t end = line < lineStarts().size() ? lineStarts()[line] - 1 : span().end;
  return text().slice(lineStarts()[line - 1] - start_, end - start_);
}

const SourceFile &SourceSet::add(std::string path, std::string bytes) {
  uint32_t start = files_.empty() ? 1 : files_.back().span().end + 1;
  Span head{start, start};
  if (bytes.size() > limits::sourceBytes - std::min(start, limits::sourceBytes)) {
    diagnostics_.report(
        Code::LimitReached, head,
        llvm::formatv("the input is larger than {0} MiB", limits::sourceBytes >> 20));
    bytes.clear();
  } else if (bytes.find('\0') != std::string::npos) {
    diagnostics_.report(Code::NotText, head,
                        "this file holds NUL bytes, so it is UTF-16 or binary; save it as UTF-8");
    bytes.clear();
  } else if (bytes.starts_with(byteOrderMark)) {
    diagnostics_.report(Code::ByteOrderMark, head,
                        "this file starts with a byte-order mark, which `llvm-tblgen` refuses");
    bytes.erase(0, byteOrderMark.size());
  }
  normaliseLineEnds(bytes);
  const SourceFile &file = files_.emplace_back(std::move(path), std::move(bytes), start);
  byPath_.try_emplace(file.path(), &file);
  return file;
}

const SourceFile *SourceSet::tryPath(const std::string &path) {
  if (const SourceFile *known = find(path))
    return known;
  std::optional<std::string> bytes = readFile_(path);
  return bytes ? &add(path, std::move(*bytes)) : nullptr;
}

const SourceFile *SourceSet::openMain(const std::string &path) {
  const SourceFile *file = tryPath(path);
  if (!file)
    diagnostics_.report(Code::MissingFile, {}, llvm::formatv("cannot read `{0}`", path));
  return file;
}

const SourceFile *SourceSet::openInclude(llvm::StringRef name, Span directive) {
  if (const SourceFile *file = tryPath(name.str()))
    return file;
  for (llvm::StringRef dir : includeDirs_)
    if (const SourceFile *file = tryPath((dir.rtrim('/') + "/" + name).str()))
      return file;
  std::string searched = includeDirs_.empty() ? "; name its folder with `-I`"
                                              : " in `" + llvm::join(includeDirs_, "`, `") + "`";
  // Unlike a C compiler, TableGen does not look beside the file that has the `include`.
  auto [ownFolder, ownName] = llvm::StringRef(fileOf(directive).path()).rsplit('/');
  if (!ownName.empty() && readFile_((ownFolder + "/" + name).str()))
    searched = "; it lies beside this file, so add `-I " + ownFolder.str() + "`";
  diagnostics_.report(Code::MissingFile, directive,
                      llvm::formatv("cannot find `{0}`{1}", name, searched));
  return nullptr;
}

const SourceFile &SourceSet::fileOf(Span span) const {
  return *llvm::partition_point(
      files_, [&](const SourceFile &file) { return file.span().end < span.begin; });
}

llvm::StringRef SourceSet::textOf(Span span) const {
  const SourceFile &file = fileOf(span);
  return file.text().substr(span.begin - file.span().begin, span.end - span.begin);
}

void SourceSet::truncate(size_t count) {
  for (; files_.size() > count; files_.pop_back())
    if (find(files_.back().path()) == &files_.back())
      byPath_.erase(files_.back().path());
}

} // namespace tdlens
