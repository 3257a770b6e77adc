#include "core/workspace/pattern_list.h"

#include "core/syntax/tree.h"
#include "core/workspace/places.h"
#include "core/workspace/type_writer.h"

#include "llvm/ADT/StringExtras.h"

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

void appendSource(const PatternContext &context, const WrittenPattern &pattern, std::string &out) {
  DagWriter(out).writeField(writtenSourceOf(context, pattern));
}

void appendResult(const PatternContext &context, const WrittenPattern &pattern, std::string &out) {
  if (pattern.kind == PatternKind::Own)
    out += pattern.record->name();
  else
    DagWriter(out).writeField(writtenResultOf(context, pattern));
}

} // namespace

Value writtenSourceOf(const PatternContext &context, const WrittenPattern &pattern) {
  const PatternContext::Fields &fields = context.fields;
  return RecordReader(context.catalog, *pattern.record)
      .optional(pattern.kind == PatternKind::Own ? fields.ownPattern : fields.source);
}

Value writtenResultOf(const PatternContext &context, const WrittenPattern &pattern) {
  if (pattern.kind == PatternKind::Own)
    return {};
  return RecordReader(context.catalog, *pattern.record).optional(context.fields.results);
}

bool touchesAny(Span text, llvm::ArrayRef<Span> spans) {
  const Span *next = llvm::partition_point(spans, [&](Span each) { return each.end < text.begin; });
  return next != spans.end() && next->begin <= text.end;
}

const FoldedLines &PatternTexts::lines(const PatternSet &set) {
  std::string line;
  for (const WrittenPattern *pattern : set.patterns().drop_front(lines_.size())) {
    line.assign(pattern->record->name()).append(" ");
    appendSource(set.context(), *pattern, line);
    line += ' ';
    appendResult(set.context(), *pattern, line);
    lines_.add(line);
  }
  return lines_;
}

reply::PatternRow PatternList::row(const WrittenPattern &pattern) const {
  reply::PatternRow row;
  row.name = pattern.record->name();
  appendSource(set_.context(), pattern, row.source);
  appendResult(set_.context(), pattern, row.result);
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
  ModeMask wanted = modesNamed(backend_.target().modes(), mode);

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

PatternPositions PatternList::madeIn(llvm::ArrayRef<Span> spans) const {
  auto isMadeThere = [&](const Record &record) {
    for (const Expansion *expansion : record.expansions())
      if (expansion->statement->kind == syntax::StatementKind::Defm &&
          touchesAny(expansion->statement->span, spans))
        return true;
    return touchesAny(record.statement() ? record.statement()->span : record.span(), spans);
  };
  PatternPositions found;
  for (auto [position, pattern] : llvm::enumerate(set_.patterns()))
    if (isMadeThere(*pattern->record))
      found.push_back(position);
  return found;
}

} // namespace tdlens
