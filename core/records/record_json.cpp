#include "core/records/record_printer.h"
#include "core/syntax/tree.h"

#include "llvm/Support/JSON.h"

namespace tdlens {
namespace {

class JsonWriter {
public:
  JsonWriter(const SourceSet &sources, llvm::raw_ostream &out) : sources_(sources), json_(out) {}

  void write(const RecordTable &records) {
    json_.object([&] {
      json_.attribute("!tablegen_json_version", 1);
      for (const Record *record : sortedDefs(records))
        json_.attributeObject(text(record->name()).getAsString().value(), [&] { write(*record); });
      json_.attributeObject("!instanceof", [&] {
        for (const Class *each : sortedClasses(records))
          json_.attributeArray(each->name.string(), [&] {
            for (const Record *record : instances_[each])
              json_.value(text(record->name()));
          });
      });
    });
  }

private:
  static llvm::json::Value text(llvm::StringRef bytes) {
    return llvm::json::isUTF8(bytes) ? llvm::json::Value(bytes) : llvm::json::fixUTF8(bytes);
  }

  void write(const Record &record) {
    json_.attribute("!name", text(record.name()));
    json_.attribute("!anonymous", record.isAnonymous());
    json_.attributeArray("!locs", [&] { writeLocations(record); });
    json_.attributeArray("!superclasses", [&] {
      llvm::SmallVector<const Class *, 16> superclasses;
      record.lineage().appendSuperclasses(superclasses);
      for (const Class *superclass : superclasses) {
        json_.value(superclass->name.string());
        instances_[superclass].push_back(&record);
      }
    });
    Layout layout = record.layout();
    json_.attributeArray("!fields", [&] {
      for (uint32_t slot = 0; slot < layout.size; ++slot)
        if (layout[slot].mayStayOpen)
          json_.value(layout[slot].name.string());
    });
    for (auto [slot, value] : llvm::enumerate(record.values())) {
      json_.attributeBegin(layout[slot].name.string());
      json_.rawValue(spell(value));
      json_.attributeEnd();
    }
  }

  void writeLocations(const Record &record) {
    llvm::SmallVector<Span> spans;
    for (const History *history = record.history(); history; history = history->earlier)
      if (history->direct && history->expansion->statement->kind == syntax::StatementKind::Defm)
        spans.push_back(history->expansion->span());
    spans.push_back(record.span());
    for (Span span : llvm::reverse(spans)) {
      const SourceFile &file = sources_.fileOf(span);
      std::string name = file.path().substr(file.path().find_last_of("/\\") + 1);
      json_.value(text(name + ":" + std::to_string(file.lineOf(span.begin))));
    }
  }

  /// Most values recur in thousands of records.
  llvm::StringRef spell(Value value) {
    auto [entry, isNew] = spellings_.try_emplace(value);
    if (isNew) {
      llvm::raw_string_ostream stream(entry->second);
      llvm::json::OStream json(stream);
      write(json, value);
    }
    return entry->second;
  }

  static void write(llvm::json::OStream &json, Value value) {
    if (!value || value.is(ValueKind::Unset)) {
      json.value(nullptr);
    } else if (value.is(ValueKind::Bit) || value.is(ValueKind::Int)) {
      json.value(*value.asInteger());
    } else if (value.is(ValueKind::String)) {
      json.value(text(value.string()));
    } else if (value.is(ValueKind::Bits) || value.is(ValueKind::List)) {
      json.array([&] {
        for (Value element : value.elements())
          write(json, element);
      });
    } else {
      json.object([&] {
        json.attribute("printable", text(value.text()));
        writeDetails(json, value);
      });
    }
  }

  static void writeDetails(llvm::json::OStream &json, Value value) {
    if (const Record *record = value.asRecord()) {
      json.attribute("kind", "def");
      json.attribute("def", text(record->name()));
    } else if (value.is(ValueKind::Variable)) {
      json.attribute("kind", "var");
      json.attribute("var", value[0].string());
    } else if (value.is(ValueKind::BitOf) && value[0].is(ValueKind::Variable)) {
      json.attribute("kind", "varbit");
      json.attribute("var", value[0][0].string());
      json.attribute("index", *value[1].asInteger());
    } else if (value.is(ValueKind::Dag)) {
      json.attribute("kind", "dag");
      writeDag(json, value);
    } else {
      json.attribute("kind", "complex");
    }
  }

  static void writeDag(llvm::json::OStream &json, Value dag) {
    json.attributeBegin("operator");
    write(json, dag.dagOperator());
    json.attributeEnd();
    if (dag.dagName())
      json.attribute("name", text(dag.dagName().string()));
    json.attributeArray("args", [&] {
      for (size_t index = 0; index < dag.dagSize(); ++index)
        json.array([&] {
          write(json, dag.dagArguments()[index]);
          write(json, dag.dagArgumentNames()[index]);
        });
    });
  }

  const SourceSet &sources_;
  llvm::json::OStream json_;
  llvm::DenseMap<const Class *, std::vector<const Record *>> instances_;
  llvm::DenseMap<Value, std::string> spellings_;
};

} // namespace

void printRecordsAsJson(const RecordTable &records, const SourceSet &sources,
                        llvm::raw_ostream &out) {
  JsonWriter(sources, out).write(records);
  out << '\n';
}

} // namespace tdlens
