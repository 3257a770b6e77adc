#include "core/target/tables/value_type_table.h"

#include "core/syntax/tree.h"
#include "core/target/record_reader.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace tdlens {
namespace {

using Row = ValueTypeRow;

struct RangeRule {
  const char *name;
  bool (*includes)(const Row &);
};

bool isFixedVector(const Row &row) { return row.isVector() && !row.isScalable; }

constexpr RangeRule rangeRules[] = {
    {"CHERI_CAPABILITY_VALUETYPE", [](const Row &row) { return row.isCapability; }},
    {"FIXEDLEN_VECTOR_VALUETYPE", isFixedVector},
    {"FP_FIXEDLEN_VECTOR_VALUETYPE",
     [](const Row &row) { return row.isFloat && isFixedVector(row); }},
    {"FP_SCALABLE_VECTOR_VALUETYPE", [](const Row &row) { return row.isFloat && row.isScalable; }},
    {"FP_VALUETYPE", [](const Row &row) { return row.isFloat && !row.isVector(); }},
    {"INTEGER_FIXEDLEN_VECTOR_VALUETYPE",
     [](const Row &row) { return row.isInteger && isFixedVector(row); }},
    {"INTEGER_SCALABLE_VECTOR_VALUETYPE",
     [](const Row &row) { return row.isInteger && row.isScalable; }},
    {"INTEGER_VALUETYPE", [](const Row &row) { return row.isInteger && !row.isVector(); }},
    {"RISCV_VECTOR_TUPLE_VALUETYPE", [](const Row &row) { return row.isTuple; }},
    {"SCALABLE_VECTOR_VALUETYPE", [](const Row &row) { return row.isScalable; }},
    {"VALUETYPE", [](const Row &row) { return row.isOrdinary; }},
    {"VECTOR_VALUETYPE", [](const Row &row) { return row.isVector(); }},
};

/// The floating-point types of LLVM IR. Where two have one size, the first is known by its name.
struct FloatFormat {
  int64_t bits;
  llvm::StringLiteral valueType;
  llvm::StringLiteral irName;
};

constexpr FloatFormat floatFormats[] = {
    {16, "bf16", "BFloat"}, {16, "", "Half"},     {32, "", "Float"},
    {64, "", "Double"},     {80, "", "X86_FP80"}, {128, "ppcf128", "PPC_FP128"},
    {128, "", "FP128"},
};

std::string scalarIrType(RecordReader &owner, const Record &scalar) {
  RecordReader reader(owner.catalog(), scalar);
  int64_t bits = reader.integer("Size");
  llvm::StringRef name = reader.string("LLVMName");
  bool isFloat = reader.bit("isFP");
  owner.fail(reader.fault());

  // An element that is of neither kind, such as a pointer, counts as an integer.
  if (!isFloat)
    return llvm::is_contained({1, 8, 16, 32, 64, 128}, bits)
               ? "Type::getInt" + llvm::itostr(bits) + "Ty(Context)"
               : "Type::getIntNTy(Context, " + llvm::itostr(bits) + ")";
  for (const FloatFormat &format : floatFormats)
    if (format.bits == bits && (format.valueType.empty() || format.valueType == name))
      return ("Type::get" + format.irName + "Ty(Context)").str();
  owner.fail(Code::BadField, owner.path(),
             "LLVM IR has no floating-point type of the size of " + quoted(scalar));
  return "";
}

std::string irTypeOf(RecordReader &reader, const Row &row) {
  if (row.isTuple) {
    if (row.fieldCount <= 0) {
      reader.fail(Code::BadField, reader.path(), "a tuple needs a positive `NF`");
      return "";
    }
    return "TargetExtType::get(Context, \"riscv.vector.tuple\", "
           "ScalableVectorType::get(Type::getInt8Ty(Context), " +
           llvm::itostr(row.bits / row.fieldCount / 8) + "), " + llvm::itostr(row.fieldCount) + ")";
  }
  if (row.isVector())
    return (row.isScalable ? "ScalableVectorType::get(" : "FixedVectorType::get(") +
           scalarIrType(reader, *row.element) + ", " + llvm::itostr(row.lanes) + ")";
  return row.isInteger || row.isFloat ? scalarIrType(reader, *row.record) : "";
}

Row readRow(RecordReader &reader) {
  Row row;
  row.record = &reader.subject();
  row.name = reader.string("LLVMName");
  row.bits = reader.integer("Size");
  // A library has no field for a kind of type that came after it.
  auto ifDeclared = [&](FieldName name) {
    return reader.declares(name) ? reader.integer(name) : 0;
  };
  row.fieldCount = ifDeclared("NF");
  row.isOverloaded = reader.bit("isOverloaded");
  row.isInteger = reader.bit("isInteger");
  row.isFloat = reader.bit("isFP");
  row.isScalable = reader.bit("isScalable");
  row.isTuple = ifDeclared("isRISCVVecTuple") != 0;
  row.isCapability = ifDeclared("isCheriCapability") != 0;
  row.isOrdinary = reader.bit("isNormalValueType");
  if (reader.bit("isVector")) {
    row.lanes = reader.integer("nElem");
    row.element = reader.record("ElementType");
  }
  row.irType = irTypeOf(reader, row);
  return row;
}

/// Whether `Class<arguments>` in a `def`, or in one of its classes, made `instance`.
bool isMadeFor(const Record &instance, const Record &def) {
  const syntax::Expr *site = instance.statement() ? nullptr : instance.instanceSite();
  if (!site || !def.statement())
    return false;
  llvm::SmallVector<const Class *> classes;
  def.lineage().appendSuperclasses(classes);
  return def.statement()->span.contains(site->span.begin) ||
         llvm::any_of(classes, [&](const Class *each) {
           return each->statement->span.contains(site->span.begin);
         });
}

/// In the order in which they were begun: a `def` is finished after the records that it calls for.
std::vector<const Record *> valueTypesAsBegun(const Catalog &catalog) {
  std::vector<const Record *> records;
  for (const Record *record : catalog.inOrder(Role::ValueType)) {
    auto place = records.end();
    for (uint32_t index = record->index(); place != records.begin(); --place)
      if (const Record *last = place[-1]; last->index() != --index || !isMadeFor(*last, *record))
        break;
    records.insert(place, record);
  }
  return records;
}

} // namespace

std::vector<std::string> ValueTypeRow::numbers() const {
  // The second bit says that the name is that of a plain scalar, such as `i32` or `f32`.
  auto kind = [&](bool isOfKind, char initial) {
    return !isOfKind ? 0 : name.starts_with(initial) ? 3 : 1;
  };
  std::vector<std::string> texts;
  for (int64_t number :
       std::initializer_list<int64_t>{bits, isOverloaded, kind(isInteger, 'i'), kind(isFloat, 'f'),
                                      isVector(), isScalable, isTuple, fieldCount, lanes})
    texts.push_back(llvm::itostr(number));
  return texts;
}

ValueTypeTable::ValueTypeTable(Catalog &catalog) {
  if (!catalog.records().findClass("ValueType"))
    catalog.report(&catalog.fault(Code::UnknownClass, catalog.start(),
                                  "the class `ValueType` is not defined"));
  for (const Record *record : valueTypesAsBegun(catalog)) {
    RecordReader reader(catalog, *record);
    rows_.push_back(readRow(reader));
    catalog.report(reader.fault());
  }
}

std::vector<ValueTypeRange> ValueTypeTable::ranges() const {
  std::vector<ValueTypeRange> found;
  for (auto [name, includes] : rangeRules)
    if (auto first = llvm::find_if(rows_, includes); first != rows_.end())
      found.push_back({name, first->name, llvm::find_if(llvm::reverse(rows_), includes)->name});
  return found;
}

std::string ValueTypeTable::print() const {
  std::string text;
  llvm::raw_string_ostream out(text);
  out << "#ifdef GET_VT_ATTR // (Ty, sz, Any, Int, FP, Vec, Sc, Tup, NF, NElem, EltTy)\n";
  for (const Row &row : rows_)
    out << "  GET_VT_ATTR(" << row.name << ", " << llvm::join(row.numbers(), ", ") << ", "
        << (row.element ? row.element->name() : "INVALID_SIMPLE_VALUE_TYPE") << ")\n";

  out << "#endif\n\n#ifdef GET_VT_RANGES\n";
  for (auto [name, first, last] : ranges())
    out << "  FIRST_" << name << " = " << first << ",\n  LAST_" << name << " = " << last << ",\n";

  out << "#endif\n\n#ifdef GET_VT_VECATTR // (Ty, Sc, Tup, nElem, ElTy)\n";
  for (const Row &row : rows_)
    if (row.isVector())
      out << "  GET_VT_VECATTR(" << row.name << ", " << row.isScalable << ", " << row.isTuple
          << ", " << row.lanes << ", " << row.element->name() << ")\n";

  out << "#endif\n\n#ifdef GET_VT_EVT\n";
  for (const Row &row : rows_)
    if (!row.irType.empty())
      out << "  GET_VT_EVT(" << row.name << ", " << row.irType << ")\n";
  out << "#endif\n\n";
  return text;
}

} // namespace tdlens
