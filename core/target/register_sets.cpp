#include "core/target/register_sets.h"

#include "core/records/ordered_sets.h"
#include "core/source/limits.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace tdlens {
namespace {

/// Puts a number into a `printf` format. Returns false if the format asks for anything else.
bool formatNumber(llvm::StringRef format, uint32_t number, llvm::SmallVectorImpl<char> &out) {
  constexpr unsigned widest = 64;
  while (!format.empty()) {
    if (format.front() != '%' || format.starts_with("%%")) {
      out.push_back(format.front());
      format = format.drop_front(format.front() == '%' ? 2 : 1);
      continue;
    }
    format = format.drop_front();
    char padding = format.starts_with("0") ? '0' : ' ';
    unsigned width = 0;
    format.consumeInteger(10, width);
    if (format.empty() || !llvm::StringRef("udixX").contains(format.front()) || width > widest)
      return false;
    bool isHex = llvm::toLower(format.front()) == 'x';
    std::string digits =
        isHex ? llvm::utohexstr(number, format.front() == 'x') : llvm::utostr(number);
    out.append(width - std::min<size_t>(width, digits.size()), padding);
    out.append(digits.begin(), digits.end());
    format = format.drop_front();
  }
  return true;
}

} // namespace

/// One `(operator arguments…)` in a set expression.
struct RegisterSets::Call {
  RecordReader &reader;
  llvm::StringRef name;
  llvm::ArrayRef<Value> arguments;
  const ValuePath &path;

  ValuePath pathOf(size_t index) const { return path.then(PathStep::dagArgument(index)); }

  bool takes(size_t least, size_t most, llvm::StringRef what) const {
    if (arguments.size() >= least && arguments.size() <= most)
      return true;
    reader.fail(Code::BadSetExpression, path.then(PathStep::dagOperator()),
                quoted(name) + " takes " + what + ", given " +
                    counted(arguments.size(), "operand"));
    return false;
  }

  std::optional<int64_t> number(size_t index, int64_t least, int64_t most,
                                llvm::StringRef what) const {
    Value argument = arguments[index];
    std::optional<int64_t> number = argument.asInteger();
    if (argument.is(ValueKind::Int) && number >= least && number <= most)
      return number;
    reader.fail(Code::BadSetExpression, pathOf(index),
                quoted(name) + " needs " + what + " here, not " + quoted(argument));
    return std::nullopt;
  }
};

RegisterSets::RegisterSets(Catalog &catalog) : catalog_(catalog) {
  for (const Record *record : catalog.inOrder(Role::Register))
    readRegister(*record);
  for (const Record *tuples : catalog.inOrder(Role::RegisterTuples))
    catalog.report(membersOf(*tuples).fault);
}

RegisterId RegisterSets::idOf(const Record &record) {
  auto [entry, isNew] = ids_.try_emplace(&record, registers_.size());
  if (isNew) {
    Register &made = registers_.emplace_back();
    made.name = record.name();
    made.record = &record;
    made.isGenuine = catalog_.is(record, Role::Register);
  }
  return entry->second;
}

void RegisterSets::readRegister(const Record &record) {
  RecordReader reader(catalog_, record);
  reader.string("AsmName");
  reader.requireRecords("Aliases");
  reader.bit("CoveredBySubRegs");
  reader.bit("isConstant");
  if (!llvm::all_of(reader.list("CostPerUse"), [](Value cost) { return cost.is(ValueKind::Int); }))
    reader.fail(Code::BadField, reader.path("CostPerUse"), "`CostPerUse` must hold only numbers");

  llvm::ArrayRef<Value> indices = reader.records("SubRegIndices");
  llvm::SmallVector<RegisterId> parts;
  for (Value part : reader.records("SubRegs"))
    parts.push_back(idOf(*part.asRecord()));
  if (parts.size() != indices.size()) {
    reader.fail(Code::BadSubRegister, reader.path("SubRegs"),
                quoted(record) + " has " + counted(parts.size(), "sub-register") + ", but " +
                    llvm::Twine(indices.size()) + " in `SubRegIndices`");
    parts.clear();
  }

  Register &made = registers_[idOf(record)];
  made.isArtificial = reader.bit("isArtificial");
  made.parts = catalog_.store().copy<RegisterId>(parts);
  made.partIndices = indices.take_front(parts.size());
  catalog_.report(reader.fault());
}

const Checked<RegisterList> &RegisterSets::membersOf(const Record &set) {
  if (const Checked<RegisterList> *known = members_.lookup(&set))
    return *known;
  // A set that mentions itself sees itself as empty.
  auto *members = catalog_.store().make<Checked<RegisterList>>();
  members_[&set] = members;

  RecordReader reader(catalog_, set);
  if (catalog_.is(set, Role::RegisterTuples)) {
    members->value = makeTuples(reader);
  } else {
    FieldName field = catalog_.is(set, Role::RegisterClass) ? "MemberList" : "SaveList";
    if (Value expression = reader.dag(field))
      members->value = evaluate(reader, expression, reader.path(field));
  }
  members->fault = reader.fault();
  return *members;
}

RegisterList RegisterSets::makeTuples(RecordReader &reader) {
  llvm::ArrayRef<Value> indices = reader.records("SubRegIndices");
  llvm::ArrayRef<Value> expressions = reader.list("SubRegs");
  if (expressions.size() != indices.size())
    reader.fail(Code::BadSubRegister, reader.path("SubRegs"),
                quoted(reader.subject()) + " has " + counted(expressions.size(), "list") +
                    " of sub-registers, but " + llvm::Twine(indices.size()) +
                    " in `SubRegIndices`");
  if (expressions.size() < 2)
    reader.fail(Code::BadSubRegister, reader.path("SubRegs"),
                "a tuple needs at least 2 sub-registers");

  std::vector<RegisterList> columns;
  size_t rowCount = SIZE_MAX;
  for (auto [index, expression] : llvm::enumerate(expressions)) {
    columns.push_back(evaluate(reader, expression, reader.path("SubRegs", index)));
    rowCount = std::min(rowCount, columns.back().size());
  }
  if (reader.fault() || rowCount == 0)
    return {};
  for (auto [index, column] : llvm::enumerate(columns))
    requireGenuine(reader, llvm::ArrayRef(column).take_front(rowCount),
                   reader.path("SubRegs", index));
  size_t nameCount = reader.list("RegAsmNames").size();
  if (nameCount != 0 && nameCount < rowCount)
    reader.fail(Code::BadSubRegister, reader.path("RegAsmNames"),
                quoted(reader.subject()) + " makes " + counted(rowCount, "tuple") + ", but has " +
                    counted(nameCount, "name"));
  if (registers_.size() + rowCount > limits::registerCount)
    reader.fail(Code::LimitReached, reader.path(),
                "a target may have at most " + counted(limits::registerCount, "register"));

  RegisterList tuples;
  for (size_t row = 0; row < rowCount && !reader.fault(); ++row) {
    llvm::SmallVector<RegisterId, 32> parts;
    llvm::SmallString<256> name;
    for (const RegisterList &column : columns) {
      if (!parts.empty())
        name += '_';
      parts.push_back(column[row]);
      name += registers_[column[row]].name;
    }
    if (!spend(reader, name.size()))
      break;
    auto [entry, isNew] = tupleNames_.insert(name);
    if (!isNew)
      reader.fail(Code::BadSubRegister, reader.path(),
                  quoted(reader.subject()) + " makes the tuple " + quoted(name) +
                      ", which exists already");
    tuples.push_back(registers_.size());
    registers_.push_back({entry->first(), &reader.subject(),
                          catalog_.store().copy<RegisterId>(parts), indices, true,
                          registers_[parts.front()].isArtificial});
  }
  return tuples;
}

void RegisterSets::requireGenuine(RecordReader &reader, llvm::ArrayRef<RegisterId> members,
                                  const ValuePath &path) const {
  for (RegisterId member : members)
    if (!registers_[member].isGenuine)
      reader.fail(Code::BadSetExpression, path,
                  quoted(registers_[member].name) + " is not a register");
}

bool RegisterSets::spend(RecordReader &reader, size_t work) {
  work_ += work;
  if (work_ > limits::registerWork)
    reader.fail(Code::LimitReached, reader.path(), "the target's registers take too much work");
  return work_ <= limits::registerWork;
}

void RegisterSets::mark(llvm::ArrayRef<RegisterId> members) {
  marks_.resize(registers_.size());
  ++generation_;
  for (RegisterId member : members)
    marks_[member] = generation_;
}

RegisterList RegisterSets::evaluate(RecordReader &reader, Value expression, const ValuePath &path) {
  RegisterList members;
  append(reader, expression, path, members);
  mark({});
  llvm::erase_if(members, [&](RegisterId member) {
    return std::exchange(marks_[member], generation_) == generation_;
  });
  return members;
}

void RegisterSets::append(RecordReader &reader, Value expression, const ValuePath &path,
                          RegisterList &out) {
  llvm::SaveAndRestore deeper(depth_, depth_ + 1);
  if (depth_ > limits::treeDepth)
    reader.fail(Code::LimitReached, reader.path(),
                "sets are nested more than " + llvm::Twine(limits::treeDepth) + " deep");
  if (reader.fault() || !spend(reader, 1))
    return;

  if (const Record *record = expression.asRecord()) {
    appendRecord(reader, *record, out);
  } else if (expression.is(ValueKind::List)) {
    for (auto [index, element] : llvm::enumerate(expression.elements()))
      append(reader, element, path.then(PathStep::element(index)), out);
  } else if (expression.is(ValueKind::Dag) && expression.dagOperator().asRecord()) {
    appendCall(
        {reader, expression.dagOperator().asRecord()->name(), expression.dagArguments(), path},
        out);
  } else {
    reader.fail(Code::BadSetExpression, path,
                quoted(expression) + " is neither a register nor a set of them");
  }
}

void RegisterSets::appendRecord(RecordReader &reader, const Record &record, RegisterList &out) {
  if (!catalog_.is(record, Role::RegisterClass) && !catalog_.is(record, Role::RegisterTuples) &&
      !catalog_.is(record, Role::CalleeSavedRegisters)) {
    out.push_back(idOf(record));
    return;
  }
  const Checked<RegisterList> &members = membersOf(record);
  reader.fail(members.fault);
  if (spend(reader, members.value.size()))
    llvm::append_range(out, members.value);
}

void RegisterSets::appendCall(const Call &call, RegisterList &out) {
  if (call.name == "add") {
    for (auto [index, argument] : llvm::enumerate(call.arguments))
      append(call.reader, argument, call.pathOf(index), out);
  } else if (call.name == "sub" || call.name == "and") {
    appendFiltered(call, out);
  } else if (findSliceOperator(call.name)) {
    appendSlice(call, out);
  } else if (call.name == "interleave") {
    appendInterleaved(call, out);
  } else if (call.name == "sequence") {
    appendSequence(call, out);
  } else {
    call.reader.fail(Code::BadSetExpression, call.path.then(PathStep::dagOperator()),
                     quoted(call.name) + " is not a set operator");
  }
}

void RegisterSets::appendFiltered(const Call &call, RegisterList &out) {
  bool keepsCommon = call.name == "and";
  if (!(keepsCommon ? call.takes(2, 2, "2 sets") : call.takes(2, SIZE_MAX, "at least 2 sets")))
    return;
  RegisterList first = evaluate(call.reader, call.arguments[0], call.pathOf(0));
  RegisterList others;
  for (size_t index = 1; index < call.arguments.size(); ++index)
    append(call.reader, call.arguments[index], call.pathOf(index), others);
  mark(others);
  for (RegisterId member : first)
    if ((marks_[member] == generation_) == keepsCommon)
      out.push_back(member);
}

void RegisterSets::appendSlice(const Call &call, RegisterList &out) {
  if (!call.takes(2, 2, "a set and a number"))
    return;
  RegisterList whole = evaluate(call.reader, call.arguments[0], call.pathOf(0));
  SliceBound bound = *findSliceOperator(call.name);
  if (std::optional<int64_t> amount = call.number(1, bound.least, INT64_MAX, bound.words))
    tdlens::appendSlice(call.name, whole, *amount, out);
}

void RegisterSets::appendInterleaved(const Call &call, RegisterList &out) {
  std::vector<RegisterList> columns;
  for (auto [index, argument] : llvm::enumerate(call.arguments))
    columns.push_back(evaluate(call.reader, argument, call.pathOf(index)));
  tdlens::appendInterleaved(columns, out);
}

void RegisterSets::appendSequence(const Call &call, RegisterList &out) {
  constexpr int64_t largest = (1 << 30) - 1;
  constexpr llvm::StringLiteral bound = "a number from 0 to 2^30 - 1";
  if (!call.takes(3, 4, "a format, two bounds and perhaps a stride"))
    return;
  auto from = call.number(1, 0, largest, bound);
  auto to = call.number(2, 0, largest, bound);
  auto stride = call.arguments.size() == 4 ? call.number(3, INT32_MIN, INT32_MAX, "a stride") : 1;
  if (stride == 0)
    call.number(3, 1, INT32_MAX, "a stride other than 0");
  if (!from || !to || !stride || call.reader.fault())
    return;

  Value format = call.arguments[0];
  int64_t step = *from <= *to ? *stride : -*stride;
  for (int64_t number = *from; step > 0 ? number <= *to : number >= *to; number += step) {
    llvm::SmallString<32> name;
    if (!format.is(ValueKind::String) || !formatNumber(format.string(), number, name))
      call.reader.fail(Code::BadSetExpression, call.pathOf(0),
                       "`sequence` needs a format such as `\"R%u\"`, not " + quoted(format));
    else if (const Record *record = catalog_.records().findDef(name))
      appendRecord(call.reader, *record, out);
    else
      call.reader.fail(Code::BadSetExpression, call.pathOf(0),
                       "this sequence includes " + quoted(name) + ", which is not defined");
    if (call.reader.fault() || !spend(call.reader, name.size() + 1))
      return;
  }
}

} // namespace tdlens
