#include "core/workspace/pattern_list.h"

#include "core/syntax/tree.h"
#include "core/workspace/places.h"

#include "llvm/ADT/StringExtras.h"

#include <numeric>

namespace tdlens {
namespace {

/// A dag as people write it. A shared dag can be vast, so it stops at `longest` characters.
class DagWriter {
public:
  explicit DagWriter(std::string &out) : out_(out), end_(out.size() + longest) {}

  /// The elements of a list are written without its brackets.
  void writeField(Value value) {
    if (!value.is(ValueKind::List))
      return write(value);
    for (auto [index, element] : llvm::enumerate(value.elements())) {
      if (!separate(index == 0 ? "" : ", "))
        return;
      write(element);
    }
  }

private:
  static constexpr size_t longest = 4000;

  bool separate(llvm::StringRef separator) {
    if (out_.size() < end_)
      out_ += separator;
    else if (!out_.ends_with(")") && !out_.ends_with("…"))
      out_ += "…";
    return out_.size() < end_;
  }

  void write(Value value, Value name = {}) {
    bool isBare = isNamed(name) && value.is(ValueKind::Unset);
    if (const Record *record = value.asRecord())
      writeRecord(*record);
    else if (value.is(ValueKind::List))
      writeList(value);
    else if (value.is(ValueKind::Dag))
      writeDag(value);
    else if (std::optional<int64_t> number = value.asInteger())
      out_ += std::to_string(*number);
    else if (value && !isBare)
      value.appendText(out_);
    if (isNamed(name))
      out_.append(isBare ? "$" : ":$").append(name.string());
  }

  /// `Class<arguments>` says more than the `anonymous_N` that it became.
  void writeRecord(const Record &record) {
    Value instance = record.instance();
    if (!instance || !separate("")) {
      out_ += record.name();
      return;
    }
    out_ += instance.type()->text() + "<";
    for (size_t index = 1; index < instance.elements().size() && separate(index == 1 ? "" : ", ");
         index += 2)
      write(instance[index]);
    out_ += '>';
  }

  void writeList(Value list) {
    out_ += '[';
    writeField(list);
    out_ += ']';
  }

  void writeDag(Value dag) {
    out_ += '(';
    write(dag.dagOperator(), dag.dagName());
    for (size_t index = 0; index < dag.dagSize() && separate(index == 0 ? " " : ", "); ++index)
      write(dag.dagArguments()[index], dag.dagArgumentNames()[index]);
    out_ += ')';
  }

  std::string &out_;
  size_t end_;
};

void appendSource(Backend &backend, const WrittenPattern &pattern, std::string &out) {
  const PatternContext::Fields &fields = backend.patterns().context().fields;
  DagWriter(out).writeField(
      RecordReader(backend.catalog(), *pattern.record)
          .optional(pattern.kind == PatternKind::Own ? fields.ownPattern : fields.source));
}

void appendResult(Backend &backend, const WrittenPattern &pattern, std::string &out) {
  if (pattern.kind == PatternKind::Own)
    out += pattern.record->name();
  else
    DagWriter(out).writeField(RecordReader(backend.catalog(), *pattern.record)
                                  .optional(backend.patterns().context().fields.results));
}

} // namespace

void PatternSearch::gatherText(Backend &backend) {
  size_t start = text_.size();
  for (const WrittenPattern *pattern : backend.patterns().patterns().drop_front(lineEnds_.size())) {
    text_.append(pattern->record->name()).append(" ");
    appendSource(backend, *pattern, text_);
    text_ += ' ';
    appendResult(backend, *pattern, text_);
    lineEnds_.push_back(text_.size());
  }
  for (char &character : llvm::MutableArrayRef(text_.data() + start, text_.size() - start))
    character = llvm::toLower(character);
}

llvm::StringRef PatternSearch::lineAt(uint32_t position) const {
  return llvm::StringRef(text_).slice(position == 0 ? 0 : lineEnds_[position - 1],
                                      lineEnds_[position]);
}

const PatternPositions &PatternSearch::find(Backend &backend, llvm::StringRef query) {
  std::string wanted = query.lower();
  if (lastQuery_ == wanted)
    return lastAnswer_;
  if (!lastQuery_ || !wanted.starts_with(*lastQuery_)) {
    lastAnswer_.resize(backend.patterns().patterns().size());
    std::iota(lastAnswer_.begin(), lastAnswer_.end(), 0);
  }
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(wanted, words);
  if (!words.empty())
    gatherText(backend);
  for (llvm::StringRef word : words)
    llvm::erase_if(lastAnswer_, [&](uint32_t position) {
      return std::string_view(lineAt(position)).find(word) == std::string_view::npos;
    });
  lastQuery_ = std::move(wanted);
  return lastAnswer_;
}

void PatternSearch::truncate(size_t count) {
  lineEnds_.resize(std::min(count, lineEnds_.size()));
  text_.resize(lineEnds_.empty() ? 0 : lineEnds_.back());
  lastQuery_.reset();
}

reply::PatternRow PatternList::row(const WrittenPattern &pattern) const {
  reply::PatternRow row;
  row.name = pattern.record->name();
  appendSource(backend_, pattern, row.source);
  appendResult(backend_, pattern, row.result);
  row.place = placeOf(sources_, pattern.record->span());
  row.formCount = llvm::count_if(pattern.forms,
                                 [&](const Form &form) { return !set_.shadows().coverOf(form); });
  row.broken = pattern.isBroken || set_.flags().hasProblem(*pattern.record);
  return row;
}

reply::PatternPage PatternList::page(llvm::ArrayRef<uint32_t> positions, uint32_t offset,
                                     uint32_t limit) const {
  reply::PatternPage page;
  page.total = positions.size();
  for (uint32_t position : positions.drop_front(std::min(offset, page.total)).take_front(limit))
    page.rows.push_back(row(*set_.patterns()[position]));
  return page;
}

PatternPositions PatternList::inMode(llvm::ArrayRef<uint32_t> positions,
                                     llvm::StringRef mode) const {
  if (mode.empty())
    return positions;
  const HardwareModes &modes = backend_.target().modes();
  ModeMask wanted = 0;
  for (Mode each = 0; each < modes.size(); ++each)
    wanted |= modes.name(each) == mode ? maskOf(each) : 0;

  PatternPositions found;
  for (uint32_t position : positions) {
    const WrittenPattern &pattern = *set_.patterns()[position];
    // A broken pattern is in no mode, but must not be hidden from whoever has to mend it.
    if ((pattern.isBroken && wanted != 0) ||
        llvm::any_of(pattern.forms, [&](const Form &form) { return (form.modes & wanted) != 0; }))
      found.push_back(position);
  }
  return found;
}

PatternPositions PatternList::madeAt(uint32_t offset) const {
  auto isAround = [&](const syntax::Statement *statement) {
    return statement &&
           (statement->kind == syntax::StatementKind::Def ||
            statement->kind == syntax::StatementKind::Defm) &&
           statement->span.contains(offset);
  };
  PatternPositions found;
  for (auto [position, pattern] : llvm::enumerate(set_.patterns()))
    if (isAround(pattern->record->statement()) ||
        llvm::any_of(pattern->record->expansions(),
                     [&](const Expansion *expansion) { return isAround(expansion->statement); }))
      found.push_back(position);
  return found;
}

} // namespace tdlens
