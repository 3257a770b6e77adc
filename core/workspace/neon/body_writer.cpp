#include "core/workspace/neon/body_writer.h"

#include "core/neon/c_writer.h"
#include "core/neon/masks.h"
#include "core/neon/names.h"
#include "core/workspace/places.h"

#include "llvm/Support/FormatVariadic.h"

namespace tdlens {
namespace {

using neon::Intrinsic;
using neon::Node;
using neon::NodeKind;

/// Such as "0 4 1 5", with the middle of a long one left out.
std::string laneList(llvm::ArrayRef<const Record *> lanes) {
  constexpr size_t longest = 8;
  std::vector<llvm::StringRef> texts;
  for (const Record *lane : lanes.size() <= longest ? lanes : lanes.take_front(longest / 2))
    texts.push_back(neon::laneText(*lane));
  if (lanes.size() > longest)
    llvm::append_values(texts, "…", neon::laneText(*lanes.back()));
  return texts.empty() ? "no lanes" : llvm::join(texts, " ");
}

/// Such as " 2" for `(decimate mask0, 2)`, whose number has no node of its own.
std::string amountsIn(Value mask) {
  std::string text;
  if (mask.is(ValueKind::Dag))
    for (Value argument : mask.dagArguments().take_front(4))
      if (argument.is(ValueKind::Int))
        text += " " + argument.text();
  return text;
}

class BodyWriter {
public:
  BodyWriter(const NeonModel &model, const Intrinsic &intrinsic, llvm::StringRef fault,
             reply::NeonIntrinsic &described)
      : model_(model), intrinsic_(intrinsic), definition_(*intrinsic.definition), fault_(fault),
        described_(described) {}

  void write() {
    reply::TreeNode &root = described_.tree;
    root.label = "return";
    setType(root, intrinsic_.result());
    addOrigin(root, reply::OriginRole::Node, definition_.site(definition_.slots.front()));
    for (const Node &statement : intrinsic_.body.statements)
      root.children.push_back(describe(
          statement, definition_.statementsPath().then(PathStep::element(statement.position))));
    if (!intrinsic_.body.isTyped)
      return;

    const neon::CType &computed = *intrinsic_.body.statements.back().type;
    if (computed != intrinsic_.result() && !intrinsic_.result().isVoid())
      root.marks.push_back(
          {reply::MarkKind::Remark,
           llvm::formatv("the operation gives `{0}`, which C must convert to the result",
                         computed)});
    for (neon::Form form : neon::formsOf(intrinsic_))
      described_.forms.push_back(describe(form));
  }

private:
  static void setType(reply::TreeNode &node, reply::ValueType type) {
    node.results.push_back({{{}, {std::move(type)}}});
  }
  static void setType(reply::TreeNode &node, const neon::CType &type) {
    if (!type.isVoid())
      setType(node, replyFor(type));
  }

  void addOrigin(reply::TreeNode &node, reply::OriginRole role, const neon::Site &site) const {
    Span span = model_.locate(site);
    node.origins.push_back(
        {role, placeOf(model_.sources(), span), onOneLine(model_.sources().textOf(span))});
  }

  void label(reply::TreeNode &described, const Node &node) const {
    described.kind = reply::NodeKind::Operator;
    described.label = node.text;
    switch (node.kind) {
    case NodeKind::Parameter:
    case NodeKind::Temporary:
      described.kind = reply::NodeKind::Variable;
      described.label.clear();
      described.name = node.text.empty() ? "p" + llvm::utostr(node.slot - 1) : node.text.str();
      break;
    case NodeKind::Declaration:
      described.label = "save_temp";
      described.name = node.text;
      break;
    case NodeKind::Call:
      if (node.typedBy) {
        described.kind = reply::NodeKind::Intrinsic;
        described.label = model_.idOf(*node.typedBy);
        described.definition = model_.place(node.typedBy->definition->site());
      }
      break;
    case NodeKind::Builtin:
      described.kind = reply::NodeKind::Instruction;
      described.label = neon::builtinName(intrinsic_);
      break;
    case NodeKind::Verbatim:
      described.kind = reply::NodeKind::Immediate;
      break;
    case NodeKind::Mask:
      described.kind = reply::NodeKind::Operand;
      break;
    case NodeKind::Invalid:
      described.kind = reply::NodeKind::Other;
      described.label = node.text.empty() ? "?" : node.text;
      break;
    default:
      break;
    }
  }

  reply::TreeNode describe(const Node &node, const ValuePath &path) {
    reply::TreeNode described;
    // The root is 0.
    described.id = ids_.size() + 1;
    ids_[&node] = described.id;
    label(described, node);
    if (node.kind == NodeKind::Mask) {
      described.label += amountsIn(path.value());
      setType(described, {laneList(node.lanes), reply::TypeFamily::Other});
    } else if (node.type) {
      setType(described, *node.type);
    }
    if (node.isAtFault)
      described.marks.push_back({reply::MarkKind::Fault, fault_.str()});

    if (!definition_.statements.empty())
      addOrigin(described, reply::OriginRole::Node, {path});
    else if (node.kind == NodeKind::Builtin)
      addOrigin(described, reply::OriginRole::Node, definition_.site("Name"));
    if (node.typedBy && node.type) {
      const neon::Definition &owner = *node.typedBy->definition;
      addOrigin(described, reply::OriginRole::Value, owner.site(owner.slots[node.slot]));
    }

    if (node.kind == NodeKind::Shuffle && node.type)
      addShuffle(node, described.id);
    bool isList = node.kind == NodeKind::Mask && path.value().is(ValueKind::List);
    for (const Node &operand : node.operands)
      described.children.push_back(
          describe(operand, path.then(isList ? PathStep::element(operand.position)
                                             : PathStep::dagArgument(operand.position))));
    return described;
  }

  void addShuffle(const Node &node, uint32_t id) {
    constexpr uint32_t mostLanes = 64;
    reply::NeonShuffle shuffle{id, node.operands.front().type->lanes(), {}};
    for (const Record *lane : node.operands.back().lanes)
      if (neon::laneText(*lane).getAsInteger(10, shuffle.lanes.emplace_back()))
        return;
    if (shuffle.laneCount <= mostLanes)
      described_.shuffles.push_back(std::move(shuffle));
  }

  reply::NeonForm describe(neon::Form form) const {
    constexpr std::array titles = {"little-endian", "big-endian", "big-endian, as others call it"};
    reply::NeonForm described{intrinsic_.dependsOnByteOrder() ? titles[static_cast<size_t>(form)]
                                                              : "either byte order",
                              {}};
    std::string text;
    std::optional<uint32_t> author;
    auto changeAuthor = [&](const Node *next) {
      if (!text.empty())
        described.texts.push_back({std::exchange(text, {}), author});
      author = next ? std::optional(ids_.lookup(next)) : std::nullopt;
    };
    llvm::raw_string_ostream out(text);
    neon::writeForm(out, intrinsic_, form, changeAuthor);
    changeAuthor(nullptr);
    return described;
  }

  const NeonModel &model_;
  const Intrinsic &intrinsic_;
  const neon::Definition &definition_;
  llvm::StringRef fault_;
  reply::NeonIntrinsic &described_;
  llvm::DenseMap<const Node *, uint32_t> ids_;
};

} // namespace

reply::ValueType replyFor(const neon::CType &type) {
  using neon::Element;
  using reply::TypeFamily;
  if (type.isVoid() || type.element == Element::FloatMode)
    return {type.name(), TypeFamily::Other};
  if (type.isPointer)
    return {type.name(), TypeFamily::Pointer};
  if (llvm::is_contained({Element::Float, Element::BFloat, Element::MFloat}, type.element))
    return {type.name(), type.isVector() ? TypeFamily::FloatVector : TypeFamily::Float};
  return {type.name(), type.isVector() ? TypeFamily::IntegerVector : TypeFamily::Integer};
}

void describeBody(const NeonModel &model, const Intrinsic &intrinsic, llvm::StringRef fault,
                  reply::NeonIntrinsic &described) {
  BodyWriter(model, intrinsic, fault, described).write();
}

} // namespace tdlens
