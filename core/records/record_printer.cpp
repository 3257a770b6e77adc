#include "core/records/record_printer.h"

namespace tdlens {
namespace {

/// Records share most of their types, parents and values, so each is spelled once.
class RecordWriter {
public:
  void write(llvm::StringRef name, llvm::ArrayRef<Parameter> parameters, const Lineage &lineage,
             Layout layout, llvm::ArrayRef<Value> values) {
    text += name;
    for (const Parameter &parameter : parameters) {
      text += &parameter == parameters.begin() ? "<" : ", ";
      writeField(parameter.variable[0], parameter.variable.type(), parameter.defaultValue);
    }
    text += parameters.empty() ? " {" : "> {";
    text += spell(lineage);
    for (bool mayStayOpen : {true, false}) {
      for (auto [slot, value] : llvm::enumerate(values)) {
        if (layout[slot].mayStayOpen != mayStayOpen)
          continue;
        text += mayStayOpen ? std::string_view("  field ") : std::string_view("  ");
        writeField(layout[slot].name, layout[slot].type, value);
        text += ";\n";
      }
    }
    text += "}\n";
  }

  void write(const Record &record) {
    write(record.name(), {}, record.lineage(), record.layout(), record.values());
  }

  std::string text;

private:
  void writeField(Value name, const Type *type, Value value) {
    if (value.kind() == ValueKind::String && value.node().has(ValueNode::CodeString))
      text += "code";
    else
      text += spell(type, [&] { return type->text(); });
    ((text += ' ') += name.string()) += " = ";
    if (value.kind() == ValueKind::Bits)
      text += spell(&value.node(), [&] { return value.text(); });
    else
      value.appendText(text);
  }

  const std::string &spell(const Lineage &lineage) {
    return spell(&lineage, [&] {
      llvm::SmallVector<const Class *, 16> superclasses;
      lineage.appendSuperclasses(superclasses);
      std::string comment = superclasses.empty() ? "" : "\t//";
      for (const Class *superclass : superclasses)
        (comment += ' ') += superclass->name.string();
      return comment + '\n';
    });
  }

  template <typename Spell> const std::string &spell(const void *key, Spell spellOut) {
    auto [entry, isNew] = spellings_.try_emplace(key);
    if (isNew)
      entry->second = spellOut();
    return entry->second;
  }

  llvm::DenseMap<const void *, std::string> spellings_;
};

} // namespace

std::vector<const Record *> sortedDefs(const RecordTable &records) {
  std::vector<const Record *> defs = records.defs();
  llvm::stable_sort(
      defs, [](const Record *left, const Record *right) { return left->name() < right->name(); });
  return defs;
}

std::vector<const Class *> sortedClasses(const RecordTable &records) {
  std::vector<const Class *> classes;
  llvm::append_range(classes, llvm::make_second_range(records.classes));
  llvm::sort(classes, [](const Class *left, const Class *right) {
    return left->name.string() < right->name.string();
  });
  return classes;
}

std::string recordText(const Record &record) {
  RecordWriter writer;
  writer.write(record);
  return std::move(writer.text);
}

void printRecords(const RecordTable &records, llvm::raw_ostream &out) {
  RecordWriter writer;
  out << "------------- Classes -----------------\n";
  for (const Class *each : sortedClasses(records)) {
    writer.text = "class ";
    writer.write(each->name.string(), each->parameters, *each->body.lineage, each->body.layout,
                 each->body.values);
    out << writer.text;
  }
  out << "------------- Defs -----------------\n";
  for (const Record *record : sortedDefs(records)) {
    writer.text = "def ";
    writer.write(*record);
    out << writer.text;
  }
}

} // namespace tdlens
