#include "core/neon/typing.h"

#include "core/neon/casts.h"
#include "core/neon/masks.h"
#include "core/neon/names.h"
#include "core/neon/operand_checks.h"
#include "core/neon/variables.h"

#include "llvm/Support/FormatVariadic.h"

namespace tdlens::neon {
namespace {

class Typer {
public:
  Typer(const Intrinsic &intrinsic, const Overloads &overloads, Problems &problems)
      : intrinsic_(intrinsic), overloads_(overloads), cursor_(intrinsic, problems),
        variables_(intrinsic) {}

  Body run() {
    llvm::ArrayRef<Value> statements = intrinsic_.definition->statements;
    for (uint32_t index = 0; index < statements.size() && !cursor_.hasGivenUp(); ++index) {
      bool isLastChance = body_.statements.empty() && index + 1 == statements.size();
      Node statement = cursor_.descend(PathStep::element(index), [&](Node &node) {
        if (!statements[index].is(ValueKind::Unset) || isLastChance)
          readDag(node, statements[index]);
      });
      if (statement.kind != NodeKind::Invalid || cursor_.hasFailed())
        body_.statements.push_back(std::move(statement));
    }
    body_.isTyped = !cursor_.hasFailed();
    return std::move(body_);
  }

private:
  Problem *fail(Node &node, Site site, std::string message) {
    return cursor_.fail(node, Code::NeonBadOperation, std::move(site), std::move(message));
  }

  /// Adds an argument of the dag to the node's operands. The result lasts until the next is added.
  const Node &addOperand(Node &parent, Value dag, uint32_t index) {
    Value argument = dag.dagArguments()[index];
    llvm::StringRef name = variableAt(dag, index);
    return parent.operands.emplace_back(
        cursor_.descend(PathStep::dagArgument(index), [&](Node &node) {
          if (name.empty())
            return readDag(node, argument);
          node.kind = NodeKind::Temporary;
          node.text = name;
          if (!argument.is(ValueKind::Unset)) {
            fail(node, cursor_.here(), "an operand is a dag or a `$variable`, but not both");
          } else if (variables_.lendType(cursor_, node, name, cursor_.here()) ==
                     NodeKind::Parameter) {
            node.kind = NodeKind::Parameter;
          }
        }));
  }

  /// The same for one whose C will be repeated. `size` is what one copy costs.
  const Node &addRepeatedOperand(Node &parent, Value dag, uint32_t index, uint64_t &size) {
    uint64_t before = cursor_.work();
    const Node &operand = addOperand(parent, dag, index);
    size = cursor_.work() - before;
    return operand;
  }

  void readDag(Node &node, Value dag) {
    using Reader = void (Typer::*)(Node &, Value);
    static constexpr std::tuple<llvm::StringLiteral, NodeKind, Reader> operations[] = {
        {"op", NodeKind::Operator, &Typer::readOperator},
        {"call", NodeKind::Call, &Typer::readCall},
        {"call_mangled", NodeKind::Call, &Typer::readCall},
        {"cast", NodeKind::Cast, &Typer::readCast},
        {"bitcast", NodeKind::Bitcast, &Typer::readCast},
        {"shuffle", NodeKind::Shuffle, &Typer::readShuffle},
        {"dup", NodeKind::Duplicate, &Typer::readDuplicate},
        {"dup_typed", NodeKind::Duplicate, &Typer::readDuplicate},
        {"splat", NodeKind::Splat, &Typer::readSplat},
        {"save_temp", NodeKind::Declaration, &Typer::readDeclaration},
        {"name_replace", NodeKind::Verbatim, &Typer::readReplacedName},
        {"literal", NodeKind::Verbatim, &Typer::readLiteral},
    };
    if (!dag.is(ValueKind::Dag)) {
      fail(node, cursor_.here(), "this is neither a dag nor a `$variable`");
      return;
    }
    node.text = operatorName(dag);
    for (const auto &[name, kind, read] : operations) {
      if (name == node.text) {
        node.kind = kind;
        return (this->*read)(node, dag);
      }
    }
    fail(node, cursor_.here(), llvm::formatv("`{0}` is not a NEON operation", node.text));
  }

  void readOperator(Node &node, Value dag) {
    if (!uses(cursor_, node, dag, 2, 3, "an operator and one or two values"))
      return;
    std::optional<llvm::StringRef> symbol = stringAt(cursor_, node, dag, 0);
    for (uint32_t index = 1; index < std::min<size_t>(dag.dagSize(), 3); ++index)
      addOperand(node, dag, index);
    if (symbol)
      unify(cursor_, node, node.text = *symbol);
  }

  std::optional<llvm::StringRef> readCalleeName(Node &call, Value dag) {
    Value written = dag.dagArguments().front();
    if (!written.is(ValueKind::Dag))
      return stringAt(cursor_, call, dag, 0);
    Node name =
        cursor_.descend(PathStep::dagArgument(0), [&](Node &node) { readDag(node, written); });
    call.isAtFault |= name.isAtFault;
    if (name.kind == NodeKind::Verbatim && name.type)
      return name.text;
    fail(call, cursor_.argument(0), "a call needs a name here, or a `name_replace`");
    return std::nullopt;
  }

  void readCall(Node &node, Value dag) {
    if (!cursor_.takes(node, dag, 1, SIZE_MAX, "a name and the callee's operands"))
      return;
    for (uint32_t index = 1; index < dag.dagSize() && !cursor_.hasGivenUp(); ++index)
      addOperand(node, dag, index);
    std::optional<llvm::StringRef> written = readCalleeName(node, dag);
    if (!written || !cursor_.spend(node, written->size()))
      return;
    node.text = *written;
    if (!areTyped(node.operands))
      return;

    std::string name = written->str();
    std::string mangled;
    if (operatorName(dag) == "call_mangled") {
      name += intrinsic_.definition->name.contains("laneq") ? "q" : "";
      mangled = mangle(name, intrinsic_).value_or("?");
    }
    if (const Intrinsic *callee = overloads_.resolve(cursor_, node, name, mangled)) {
      node.type = callee->result();
      node.typedBy = callee;
      if (!llvm::is_contained(body_.callees, callee))
        body_.callees.push_back(callee);
    }
  }

  void readCast(Node &node, Value dag) {
    if (!cursor_.takes(node, dag, 1, SIZE_MAX, "changes of type and then a value"))
      return;
    uint32_t last = dag.dagSize() - 1;
    copyType(node, addOperand(node, dag, last));
    for (uint32_t index = 0; index < last && cursor_.spend(node, 1); ++index) {
      llvm::StringRef name = variableAt(dag, index);
      if (!name.empty())
        variables_.lendType(cursor_, node, name, cursor_.argument(index));
      else if (std::optional<llvm::StringRef> step = stringAt(cursor_, node, dag, index))
        applyCastStep(cursor_, node, *step, index);
    }
  }

  void readShuffle(Node &node, Value dag) {
    if (!uses(cursor_, node, dag, 3, 3, "two vectors and a mask"))
      return;
    addOperand(node, dag, 0);
    addOperand(node, dag, 1);
    if (!unify(cursor_, node, node.text))
      return;
    CType vector = *node.type;
    node.type.reset();
    if (vector.elementBits == 0) {
      require(cursor_, node, node.operands.front(), &CType::isVector, "a vector");
      return;
    }
    bool isRead = false;
    node.operands.push_back(cursor_.descend(PathStep::dagArgument(2), [&](Node &mask) {
      isRead = readMask(cursor_, mask, dag.dagArguments()[2], vector);
    }));
    if (!isRead)
      return;

    node.type = vector;
    size_t count = node.operands.back().lanes.size();
    if (count == vector.lanes())
      return;
    if (count == 2 * vector.lanes() || count == vector.lanes() / 2)
      return resize(cursor_, node, count > vector.lanes() ? wideBits : narrowBits, cursor_.here());
    if (Problem *problem = cursor_.fail(
            node, Code::NeonBadShuffle, cursor_.argument(2),
            llvm::formatv("this mask picks {0} lanes, but a shuffle can only keep, halve or double "
                          "the {1} of `{2}`",
                          count, vector.lanes(), vector)))
      cursor_.noteType(*problem, node.operands.front());
  }

  void readDuplicate(Node &node, Value dag) {
    bool isTyped = node.text == "dup_typed";
    if (!(isTyped ? cursor_.takes(node, dag, 2, 2, "a type and a scalar")
                  : cursor_.takes(node, dag, 1, 1, "a scalar")))
      return;
    uint64_t size = 0;
    bool isScalar = require(cursor_, node, addRepeatedOperand(node, dag, dag.dagSize() - 1, size),
                            &CType::isScalar, "a scalar");
    std::optional<CType> type = intrinsic_.base.type;
    if (Value model = dag.dagArguments().front(); isTyped && model.is(ValueKind::String)) {
      type = readTypeName(cursor_, node, model.string(), 0);
    } else if (isTyped) {
      type = addOperand(node, dag, 0).type;
      std::swap(node.operands.front(), node.operands.back());
    }
    if (type && !type->isVector())
      cursor_.fail(node, Code::NeonTypeMismatch, cursor_.here(),
                   llvm::formatv("`{0}` makes a vector, which `{1}` is not", node.text, *type));
    else if (type && isScalar && cursor_.spend(node, size * type->lanes()))
      node.type = type;
  }

  void readSplat(Node &node, Value dag) {
    if (!cursor_.takes(node, dag, 2, 2, "a vector and a lane"))
      return;
    uint64_t vectorSize = 0;
    uint64_t laneSize = 0;
    addRepeatedOperand(node, dag, 0, vectorSize);
    if (require(cursor_, node, addRepeatedOperand(node, dag, 1, laneSize), &CType::isScalar,
                "a scalar") &&
        cursor_.spend(node, vectorSize + (laneSize * intrinsic_.base.type.lanes())))
      node.type = intrinsic_.base.type;
  }

  void readDeclaration(Node &node, Value dag) {
    if (!cursor_.takes(node, dag, 2, 2, "a `$name` and a value"))
      return;
    const Node &value = addOperand(node, dag, 1);
    llvm::StringRef name = variableAt(dag, 0);
    node.text = name;
    node.type = CType();
    if (value.type && value.type->isVoid())
      fail(node, cursor_.argument(1), "this has no value to save");
    if (name.empty())
      fail(node, cursor_.argument(0), "`save_temp` needs a `$name` here");
    else if (variables_.find(name))
      fail(node, cursor_.argument(0), llvm::formatv("`${0}` is defined already", name));
    variables_.declare(name, value);
  }

  void readReplacedName(Node &node, Value dag) {
    if (!cursor_.takes(node, dag, 2, 2, "2 strings"))
      return;
    std::optional<llvm::StringRef> from = stringAt(cursor_, node, dag, 0);
    std::optional<llvm::StringRef> to = stringAt(cursor_, node, dag, 1);
    llvm::StringRef name = intrinsic_.definition->name;
    if (!from || !to)
      return;
    size_t start = name.find(*from);
    if (start == llvm::StringRef::npos) {
      fail(node, cursor_.argument(0), llvm::formatv("the name `{0}` has no `{1}`", name, *from));
      return;
    }
    node.text = *body_.madeNames.emplace_back(std::make_unique<std::string>(
        (name.take_front(start) + *to + name.drop_front(start + from->size())).str()));
    node.type = CType();
  }

  void readLiteral(Node &node, Value dag) {
    if (!uses(cursor_, node, dag, 2, 2, "a type and some C"))
      return;
    std::optional<llvm::StringRef> type = stringAt(cursor_, node, dag, 0);
    std::optional<llvm::StringRef> text = stringAt(cursor_, node, dag, 1);
    if (!type || !text)
      return;
    node.text = *text;
    node.type = readTypeName(cursor_, node, *type, 0);
  }

  const Intrinsic &intrinsic_;
  const Overloads &overloads_;
  Cursor cursor_;
  Body body_;
  Variables variables_;
};

Body builtinBody(const Intrinsic &intrinsic) {
  Body body;
  Node &call = body.statements.emplace_back();
  call.kind = NodeKind::Builtin;
  call.type = intrinsic.result();
  call.typedBy = &intrinsic;
  call.operands.reserve(intrinsic.parameters().size());
  for (uint32_t index = 0; index < intrinsic.parameters().size(); ++index)
    call.operands.push_back(parameterNode(intrinsic, index));
  body.isTyped = !intrinsic.definition->isBroken;
  return body;
}

} // namespace

Body typeBody(const Intrinsic &intrinsic, const Overloads &overloads, Problems &problems) {
  return intrinsic.definition->statements.empty() ? builtinBody(intrinsic)
                                                  : Typer(intrinsic, overloads, problems).run();
}

} // namespace tdlens::neon
