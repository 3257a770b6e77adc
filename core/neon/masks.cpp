#include "core/neon/masks.h"

#include "core/records/ordered_sets.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/FormatVariadic.h"

namespace tdlens::neon {
namespace {

constexpr llvm::StringLiteral lanePrefix = "sv";

/// Sets hold the indices of records.
class MaskReader {
public:
  MaskReader(Cursor &cursor, const CType &vector)
      : cursor_(cursor), records_(*cursor.intrinsic().definition->records), vector_(vector) {}

  bool isValid() const { return isValid_ && !cursor_.hasGivenUp(); }

  OrderedSet read(Node &node, Value expression) {
    node.kind = NodeKind::Mask;
    OrderedSet members;
    if (const Record *record = expression.asRecord()) {
      node.text = record->name();
      appendRecord(node, *record, members);
    } else if (expression.is(ValueKind::List)) {
      node.text = "list";
      members = joined(readParts(node, expression.elements(), PathStep::Kind::Element));
    } else if (expression.is(ValueKind::Dag)) {
      node.text = operatorName(expression);
      members = readOperation(node, expression);
    } else {
      fail(node, cursor_.here(), "a mask needs lanes here, such as `mask0`");
    }
    removeRepeats(members);
    cursor_.spend(node, members.size());
    for (uint32_t member : members)
      node.lanes.push_back(records_.defs()[member]);
    return members;
  }

private:
  void fail(Node &node, Site site, std::string message) {
    cursor_.fail(node, Code::NeonBadShuffle, std::move(site), std::move(message));
    isValid_ = false;
  }

  bool takes(Node &node, Value dag, size_t least, size_t most, llvm::StringRef what) {
    bool fits = cursor_.takes(node, dag, least, most, what);
    isValid_ &= fits;
    return fits;
  }

  std::optional<int64_t> number(Node &node, Value dag, uint32_t index, SliceBound bound) {
    Value argument = dag.dagArguments()[index];
    if (argument.is(ValueKind::Int) && argument.asInteger() >= bound.least)
      return argument.asInteger();
    fail(node, cursor_.argument(index),
         llvm::formatv("`{0}` needs {1} here", node.text, bound.words));
    return std::nullopt;
  }

  static void removeRepeats(OrderedSet &members) {
    llvm::SmallDenseSet<uint32_t, 64> seen;
    llvm::erase_if(members, [&](uint32_t member) { return !seen.insert(member).second; });
  }

  static OrderedSet joined(llvm::ArrayRef<OrderedSet> sets) {
    OrderedSet all;
    for (const OrderedSet &set : sets)
      llvm::append_range(all, set);
    removeRepeats(all);
    return all;
  }

  bool appendNamed(Node &node, const llvm::Twine &name, OrderedSet &out) {
    const Record *record = records_.findDef(name.str());
    if (!record)
      fail(node, cursor_.here(),
           llvm::formatv("this needs the lane `{0}`, which is not defined", name.str()));
    else
      out.push_back(record->index());
    return record != nullptr && cursor_.spend(node, 1);
  }

  /// `mask0` stands for the lanes of the first operand, and `mask1` for those of the second.
  void appendRecord(Node &node, const Record &record, OrderedSet &out) {
    if (!record.isA(records_.findClass("MaskExpand")))
      return out.push_back(record.index());
    if (record.name() != "mask0" && record.name() != "mask1")
      return;
    uint32_t first = record.name() == "mask0" ? 0 : vector_.lanes();
    for (uint32_t lane = 0; lane < vector_.lanes(); ++lane)
      if (!appendNamed(node, lanePrefix + llvm::Twine(first + lane), out))
        return;
  }

  std::vector<OrderedSet> readParts(Node &node, llvm::ArrayRef<Value> parts,
                                    PathStep::Kind kind = PathStep::Kind::DagArgument,
                                    uint32_t first = 0) {
    std::vector<OrderedSet> sets;
    for (uint32_t index = first; index < parts.size() && !cursor_.hasGivenUp(); ++index) {
      OrderedSet &set = sets.emplace_back();
      node.operands.push_back(
          cursor_.descend({kind, index}, [&](Node &part) { set = read(part, parts[index]); }));
    }
    return sets;
  }

  OrderedSet readOperation(Node &node, Value dag) {
    llvm::StringRef name = node.text;
    llvm::ArrayRef<Value> arguments = dag.dagArguments();
    OrderedSet members;
    if (name == "add" || name == "lowhalf" || name == "highhalf") {
      members = joined(readParts(node, arguments));
      auto middle = members.begin() + (std::ssize(members) / 2);
      if (name != "add")
        name == "lowhalf" ? members.erase(middle, members.end())
                          : members.erase(members.begin(), middle);
    } else if (name == "interleave") {
      appendInterleaved(readParts(node, arguments), members);
    } else if (std::optional<SliceBound> bound = findSliceOperator(name)) {
      if (takes(node, dag, 2, 2, "a set and a number"))
        if (std::optional<int64_t> amount = number(node, dag, 1, *bound))
          appendSlice(name, joined(readParts(node, arguments.take_front())), *amount, members);
    } else if (name == "sub" || name == "and") {
      members = readFiltered(node, dag);
    } else if (name == "rev") {
      members = readReversed(node, dag);
    } else if (name == "sequence") {
      members = readSequence(node, dag);
    } else {
      fail(node, cursor_.here(), llvm::formatv("`{0}` is not an operator of masks", name));
    }
    return members;
  }

  OrderedSet readFiltered(Node &node, Value dag) {
    bool keepsCommon = node.text == "and";
    if (!(keepsCommon ? takes(node, dag, 2, 2, "2 sets")
                      : takes(node, dag, 2, SIZE_MAX, "at least 2 sets")))
      return {};
    OrderedSet members = joined(readParts(node, dag.dagArguments().take_front()));
    OrderedSet others = joined(readParts(node, dag.dagArguments(), PathStep::Kind::DagArgument, 1));
    llvm::SmallDenseSet<uint32_t, 64> isOther(others.begin(), others.end());
    llvm::erase_if(members, [&](uint32_t each) { return isOther.contains(each) != keepsCommon; });
    return members;
  }

  /// Reverses the lanes within each group of so many bits.
  OrderedSet readReversed(Node &node, Value dag) {
    if (!takes(node, dag, 1, SIZE_MAX, "a width in bits and sets"))
      return {};
    std::optional<int64_t> bits = number(node, dag, 0, {1, "a width in bits"});
    OrderedSet members =
        joined(readParts(node, dag.dagArguments(), PathStep::Kind::DagArgument, 1));
    if (!bits)
      return {};
    int64_t group = *bits / vector_.elementBits;
    if (group == 0 || std::ssize(members) % group != 0) {
      fail(node, cursor_.argument(0),
           llvm::formatv("{0} lanes of {1} bits do not make groups of {2} bits", members.size(),
                         vector_.elementBits, *bits));
      return {};
    }
    for (auto first = members.begin(); first != members.end(); first += group)
      std::reverse(first, first + group);
    return members;
  }

  OrderedSet readSequence(Node &node, Value dag) {
    if (!takes(node, dag, 3, 4, "a format, two bounds and perhaps a stride"))
      return {};
    Value format = dag.dagArguments()[0];
    llvm::StringRef text = format.is(ValueKind::String) ? format.string() : "";
    if (!text.consume_back("%u") && !text.consume_back("%d"))
      fail(node, cursor_.argument(0), "`sequence` needs a format such as `\"sv%u\"` here");
    constexpr SliceBound bound{0, "a lane's number"};
    auto from = number(node, dag, 1, bound);
    auto to = number(node, dag, 2, bound);
    auto stride = dag.dagSize() == 4 ? number(node, dag, 3, {1, "a positive stride"}) : 1;
    OrderedSet members;
    if (!isValid())
      return members;
    int64_t step = *from <= *to ? *stride : -*stride;
    for (int64_t turn = 0; turn <= (*to - *from) / step; ++turn)
      if (!appendNamed(node, text + llvm::Twine(*from + (turn * step)), members))
        break;
    return members;
  }

  Cursor &cursor_;
  const RecordTable &records_;
  const CType &vector_;
  bool isValid_ = true;
};

} // namespace

bool readMask(Cursor &cursor, Node &node, Value expression, const CType &vector) {
  MaskReader reader(cursor, vector);
  reader.read(node, expression);
  for (const Record *lane : node.lanes) {
    if (!lane->name().starts_with(lanePrefix)) {
      cursor.fail(node, Code::NeonBadShuffle, cursor.here(),
                  llvm::formatv("this mask holds `{0}`, which is not a lane", lane->name()));
      return false;
    }
    cursor.spend(node, lane->name().size());
  }
  return reader.isValid();
}

llvm::StringRef laneText(const Record &lane) {
  llvm::StringRef name = lane.name();
  name.consume_front(lanePrefix);
  return name;
}

} // namespace tdlens::neon
