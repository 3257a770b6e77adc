#include "core/records/value_table.h"

#include "core/source/hashing.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/Twine.h"

#include <algorithm>
#include <cstring>

namespace tdlens {
namespace {

constexpr size_t initialBuckets = size_t{1} << 12;
constexpr uint8_t finished = ValueNode::Concrete | ValueNode::Complete;

template <typename Word> uint64_t load(const char *at) {
  Word word = 0;
  std::memcpy(&word, at, sizeof(Word));
  return word;
}

/// The last eight bytes of a text, or all of a shorter one, with no loop and no read past its end.
uint64_t lastWord(llvm::StringRef text) {
  size_t size = text.size();
  if (size >= 8)
    return load<uint64_t>(text.end() - 8);
  if (size >= 4)
    return load<uint32_t>(text.begin()) << 32 | load<uint32_t>(text.end() - 4);
  if (size == 0)
    return 0;
  return load<uint8_t>(text.begin()) << 16 | load<uint8_t>(text.begin() + (size / 2)) << 8 |
         load<uint8_t>(text.end() - 1);
}

uint32_t hashString(llvm::StringRef text) {
  Hash hash;
  hash.add(text.size());
  for (size_t at = 0; at + 8 < text.size(); at += 8)
    hash.add(load<uint64_t>(text.begin() + at));
  hash.add(lastWord(text));
  return hash.value();
}

uint32_t hashNumber(const Type *type, int64_t number) {
  return Hash().add(type).add(number).value();
}

/// WebAssembly's `memcmp` goes a byte at a time.
bool isString(Value value, llvm::StringRef text, bool isCode) {
  if (value.kind() != ValueKind::String || value.node().size != text.size() ||
      value.node().has(ValueNode::CodeString) != isCode)
    return false;
  for (size_t at = 0; at + 8 < text.size(); at += 8)
    if (load<uint64_t>(text.begin() + at) != load<uint64_t>(value.string().begin() + at))
      return false;
  return lastWord(text) == lastWord(value.string());
}

/// Which of its parts' two properties a compound value takes on, and which it has regardless.
struct Inheritance {
  uint8_t fromParts;
  uint8_t always;
};

Inheritance inheritanceOf(ValueKind kind, Op op, size_t partCount) {
  if (kind == ValueKind::Unset || kind == ValueKind::Bits || kind == ValueKind::List)
    return {finished, 0};
  if (kind == ValueKind::Dag)
    return {ValueNode::Concrete, ValueNode::Complete};
  if (kind != ValueKind::Operation)
    return {0, ValueNode::Complete};
  if (op == Op::Cond)
    return {finished, 0};
  if (op == Op::Foldl || op == Op::IsA || op == Op::Exists || op == Op::Instances)
    return {0, 0};
  return partCount == 3 ? Inheritance{ValueNode::Complete, 0} : Inheritance{0, ValueNode::Complete};
}

/// Whether its result depends on which records exist.
bool looksUpRecords(Op op, const Type *type) {
  return op == Op::Exists || op == Op::Instances || (op == Op::Cast && type->is(TypeKind::Record));
}

/// Whether llvm-tblgen simplifies it at the next substitution, even one that binds nothing in it.
bool changesWhenVisited(ValueKind kind, Op op, llvm::ArrayRef<Value> parts) {
  if (kind == ValueKind::Bits)
    return llvm::any_of(parts, [](Value bit) {
      return bit.awaited() != 0 && (bit.isOperation(Op::Cond) || bit.isOperation(Op::Foldl));
    });
  return kind == ValueKind::Operation && ((op == Op::And && parts[0].asInteger() == 0) ||
                                          (op == Op::Or && parts[0].asInteger() == -1));
}

} // namespace

ValueTable::ValueTable(Store &store, TypeTable &types)
    : store_(store), types_(types), buckets_(initialBuckets) {
  unset_ = {allocate(ValueKind::Unset, nullptr, ValueNode::Concrete, 0), 0};
  emptyString_ = string("");
  bits_ = {number(ValueKind::Bit, types.bit, 0), number(ValueKind::Bit, types.bit, 1)};
  for (auto [index, value] : llvm::enumerate(smallIntegers_))
    value = number(ValueKind::Int, types.integer, static_cast<int64_t>(index));
}

template <typename Matches> size_t ValueTable::probe(uint32_t hash, Matches matches) const {
  size_t mask = buckets_.size() - 1;
  for (size_t index = hash & mask;; index = (index + 1) & mask) {
    const Bucket &bucket = buckets_[index];
    if (!bucket.value || (bucket.hash == hash && matches(bucket.value)))
      return index;
  }
}

template <typename Matches, typename Make>
Value ValueTable::intern(uint32_t hash, Matches matches, Make make) {
  Bucket &bucket = buckets_[probe(hash, matches)];
  if (bucket.value)
    return bucket.value;
  Bucket added{hash, make()};
  bucket = added;
  store_.onRollBack([this, added] { erase(added); });
  if (++count_ > buckets_.size() / 8 * 5)
    grow();
  return added.value;
}

void ValueTable::grow() {
  // LLVM's library alone fills a large table, so the small sizes are passed quickly.
  size_t factor = buckets_.size() < (size_t{1} << 18) ? 8 : 2;
  std::vector<Bucket> old = std::exchange(buckets_, std::vector<Bucket>(buckets_.size() * factor));
  for (const Bucket &bucket : old)
    if (bucket.value)
      buckets_[probe(bucket.hash, [](Value) { return false; })] = bucket;
}

void ValueTable::erase(Bucket bucket) {
  size_t mask = buckets_.size() - 1;
  size_t hole = probe(bucket.hash, [&](Value value) { return value == bucket.value; });
  // Later entries of the same run move back, so that no probe stops early at the hole.
  for (size_t next = (hole + 1) & mask; buckets_[next].value; next = (next + 1) & mask) {
    if (((next - buckets_[next].hash) & mask) >= ((next - hole) & mask))
      buckets_[std::exchange(hole, next)] = buckets_[next];
  }
  buckets_[hole] = {};
  --count_;
}

ValueNode *ValueTable::allocate(ValueKind kind, const Type *type, uint8_t flags,
                                size_t trailingBytes) {
  void *memory = store_.allocate(sizeof(ValueNode) + trailingBytes);
  return new (memory) ValueNode{kind, {}, flags, 0, 1, 1, type, {}};
}

Value ValueTable::number(ValueKind kind, const Type *type, int64_t number) {
  ValueNode *node = allocate(kind, type, finished | ValueNode::Numeric, 0);
  node->number = number;
  return {node, 0};
}

Value ValueTable::integer(int64_t value) {
  if (static_cast<uint64_t>(value) < smallIntegers_.size())
    return smallIntegers_[value];
  return intern(
      hashNumber(types_.integer, value),
      [&](Value other) { return other.kind() == ValueKind::Int && other.node().number == value; },
      [&] { return number(ValueKind::Int, types_.integer, value); });
}

Value ValueTable::findString(llvm::StringRef characters) const {
  auto matches = [&](Value other) { return isString(other, characters, false); };
  return buckets_[probe(hashString(characters), matches)].value;
}

Value ValueTable::string(llvm::StringRef characters, bool isCode) {
  return intern(
      hashString(characters), [&](Value other) { return isString(other, characters, isCode); },
      [&] {
        ValueNode *node =
            allocate(ValueKind::String, types_.string,
                     finished | (isCode ? ValueNode::CodeString : 0), characters.size());
        node->size = characters.size();
        node->weight += node->size / 16;
        node->record = nullptr;
        llvm::copy(characters, node->characters());
        return Value(node, 0);
      });
}

Value ValueTable::def(const Record &record) {
  ValueNode *node = allocate(ValueKind::Def, record.lineage().type, finished, 0);
  node->record = &record;
  return {node, 0};
}

Value ValueTable::bits(uint32_t width, int64_t number) {
  auto spell = [&] {
    llvm::SmallVector<Value, 64> parts(width, bit(false));
    for (uint32_t index = 0; index < std::min(width, 64U); ++index)
      parts[index] = bit(((number >> index) & 1) != 0);
    return parts;
  };
  if (width > 64)
    return bits(spell());

  // Known bits are found by their number, with no need to spell them out.
  if (width < 64)
    number &= static_cast<int64_t>((uint64_t{1} << width) - 1);
  const Type *type = types_.bits(width);
  return intern(
      hashNumber(type, number),
      [&](Value other) { return other.type() == type && other.asInteger() == number; },
      [&] {
        Value made = makeCompound(ValueKind::Bits, {}, type, spell());
        made.node().flags |= ValueNode::Numeric;
        made.node().number = number;
        return made;
      });
}

Value ValueTable::bits(llvm::ArrayRef<Value> lowestFirst) {
  uint64_t number = 0;
  for (auto [index, part] : llvm::enumerate(lowestFirst)) {
    if (part == bit(true))
      number |= uint64_t{1} << (index % 64);
    else if (part != bit(false))
      return compound(ValueKind::Bits, {}, types_.bits(lowestFirst.size()), lowestFirst);
  }
  if (lowestFirst.size() <= 64)
    return bits(lowestFirst.size(), static_cast<int64_t>(number));
  Value wide = compound(ValueKind::Bits, {}, types_.bits(lowestFirst.size()), lowestFirst);
  wide.node().flags |= ValueNode::Numeric;
  wide.node().number = static_cast<int64_t>(number);
  return wide;
}

Value ValueTable::dag(Value op, Value name, llvm::ArrayRef<Value> arguments,
                      llvm::ArrayRef<Value> names) {
  llvm::SmallVector<Value, 32> parts{op};
  llvm::append_range(parts, arguments);
  parts.push_back(name);
  llvm::append_range(parts, names);
  return compound(ValueKind::Dag, {}, types_.dag, parts);
}

Value ValueTable::makeLeaf(ValueKind kind, const Type *type, Value part, uint32_t group) {
  ValueNode *node = allocate(kind, type, ValueNode::Complete, sizeof(Value));
  node->size = 1;
  node->parts()[0] = part;
  node->pending.variables = group;
  return {node, group == variable_groups::fields ? Value::awaitsRecord : Value::awaitsArguments};
}

Value ValueTable::variable(Value name, const Type *type, uint32_t group) {
  if (group == variable_groups::fields)
    name.node().flags |= ValueNode::NamesField;
  return intern(
      hashNumber(type, static_cast<int64_t>(name.raw() ^ group)),
      [&](Value other) {
        return other.kind() == ValueKind::Variable && other[0] == name && other.type() == type &&
               other.node().pending.variables == group;
      },
      [&] { return makeLeaf(ValueKind::Variable, type, name, group); });
}

Value ValueTable::anonymousName(uint32_t number) {
  llvm::SmallString<24> text;
  Value name = string(("anonymous_" + llvm::Twine(number)).toStringRef(text));
  return makeLeaf(ValueKind::AnonymousName, types_.string, name, variable_groups::fields);
}

Value ValueTable::bitOf(Value whole, uint32_t index) {
  return compound(ValueKind::BitOf, {}, types_.bit, {whole, integer(index)});
}

Value ValueTable::compound(ValueKind kind, Op op, const Type *type, llvm::ArrayRef<Value> parts,
                           const syntax::Expr *site) {
  Hash hash;
  hash.add(reinterpret_cast<uintptr_t>(type) ^ (static_cast<uint64_t>(kind) << 56) ^
           (static_cast<uint64_t>(op) << 48));
  for (Value part : parts)
    hash.add(part.raw());
  return intern(
      hash.value(),
      [&](Value other) {
        const ValueNode &node = other.node();
        return node.kind == kind && node.op == op && node.type == type &&
               node.size == parts.size() &&
               std::equal(parts.begin(), parts.end(), other.elements().begin());
      },
      [&] {
        Value made = makeCompound(kind, op, type, parts);
        if (hasExtras(kind))
          extrasOf(made) = {site, nullptr};
        return made;
      });
}

Value ValueTable::makeCompound(ValueKind kind, Op op, const Type *type,
                               llvm::ArrayRef<Value> parts) {
  ValueNode *node = allocate(
      kind, type, 0, (parts.size() * sizeof(Value)) + (hasExtras(kind) ? sizeof(Extras) : 0));
  node->op = op;
  node->size = parts.size();
  llvm::copy(parts, node->parts());

  Inheritance inheritance = inheritanceOf(kind, op, parts.size());
  uint8_t flags = inheritance.fromParts;
  uintptr_t awaited = 0;
  uint32_t variables = 0;
  uint32_t depth = type->depth;
  uint64_t weight = 1;
  for (Value part : parts) {
    if (!part)
      continue;
    const ValueNode &inner = part.node();
    flags &= inner.flags;
    depth = std::max(depth, inner.depth);
    weight += inner.weight;
    awaited |= part.awaited();
    variables |= part.awaited() != 0 ? inner.pending.variables : 0;
  }
  if (kind == ValueKind::Operation && looksUpRecords(op, type)) {
    awaited |= Value::awaitsRecord;
    variables |= variable_groups::fields;
  }
  if (changesWhenVisited(kind, op, parts)) {
    awaited = Value::awaitsAnything;
    variables = variable_groups::all;
  }

  node->flags = flags | inheritance.always;
  node->depth = depth + 1;
  node->weight = std::min<uint64_t>(weight, UINT32_MAX);
  node->pending.variables = variables;
  // A value that is stuck for good is marked too, so that an unmarked one is surely concrete.
  if (awaited == 0 && !node->has(ValueNode::Concrete))
    awaited = Value::awaitsRecord;
  return {node, awaited};
}

} // namespace tdlens
