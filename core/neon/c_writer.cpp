#include "core/neon/c_writer.h"

#include "core/neon/masks.h"
#include "core/neon/names.h"

#include "llvm/ADT/StringExtras.h"

namespace tdlens::neon {
namespace {

constexpr const char *unswappedPrefix = "__noswap_";

/// Such as `__p0`, `__rev1_42` or `__ret`.
struct Variable {
  llvm::StringRef stem;
  std::optional<size_t> number;
  llvm::StringRef suffix;
};

llvm::raw_ostream &operator<<(llvm::raw_ostream &out, const Variable &variable) {
  out << "__" << variable.stem;
  if (variable.number)
    out << static_cast<char>('0' + *variable.number);
  return out << variable.suffix;
}

bool hasLanesToReverse(const CType &type) { return type.isVector() && type.lanes() != 1; }

class FormWriter {
public:
  FormWriter(llvm::raw_ostream &out, const Intrinsic &intrinsic, Form form, AuthorListener onAuthor)
      : out_(out), intrinsic_(intrinsic), form_(form), onAuthor_(onAuthor),
        isMacro_(intrinsic.isMacro()), lineEnd_(isMacro_ ? " \\\n" : "\n") {
    if (intrinsic.firstSuffix)
      suffix_ = "_" + llvm::utostr(*intrinsic.firstSuffix + static_cast<uint32_t>(form));
    result_ = {"ret", std::nullopt, suffix_};
    for (size_t index = 0; index < intrinsic.parameters().size(); ++index)
      parameters_.push_back({"p", index, suffix_});
  }

  void write() {
    writeHead();
    if (intrinsic_.definition->isUnavailable) {
      out_ << " __attribute__((unavailable));\n";
      return;
    }
    const CType &result = intrinsic_.result();
    out_ << (isMacro_ ? " __extension__ ({" : " {") << lineEnd_;
    if (!result.isVoid())
      out_ << "  " << result << ' ' << result_ << ';' << lineEnd_;
    if (isMacro_)
      copyParameters();
    if (form_ == Form::BigEndian)
      reverseParameters();
    for (const Node &statement : intrinsic_.body.statements)
      writeStatement(statement);
    if (form_ == Form::BigEndian && hasLanesToReverse(result))
      writeReversal(result, result_, result_);
    if (!result.isVoid())
      out_ << (isMacro_ ? "  " : "  return ") << result_ << ';' << lineEnd_;
    out_ << (isMacro_ ? "})\n" : "}\n");
  }

private:
  void writeHead() {
    llvm::StringRef target = intrinsic_.definition->targetGuard;
    out_ << (isMacro_ ? "#define " : "__ai ");
    if (!isMacro_ && !target.empty())
      out_ << "__attribute__((target(\"" << target << "\"))) ";
    if (!isMacro_)
      out_ << intrinsic_.result() << ' ';
    out_ << (form_ == Form::Unswapped ? unswappedPrefix : "") << intrinsic_.name << '(';
    llvm::ListSeparator comma;
    for (auto [type, variable] : llvm::zip(intrinsic_.parameters(), parameters_)) {
      out_ << comma;
      if (!isMacro_)
        out_ << type << ' ';
      out_ << variable;
    }
    out_ << ')';
  }

  /// This has the compiler check a macro's operands. A constant or a pointer must not be copied.
  void copyParameters() {
    for (auto [type, variable] : llvm::zip(intrinsic_.parameters(), parameters_)) {
      if (type.isImmediate || type.isPointer)
        continue;
      Variable original = std::exchange(variable, {"s", variable.number, suffix_});
      out_ << "  " << type << ' ' << variable << " = " << original << ';' << lineEnd_;
    }
  }

  void reverseParameters() {
    for (auto [type, variable] : llvm::zip(intrinsic_.parameters(), parameters_)) {
      if (!hasLanesToReverse(type))
        continue;
      Variable original = std::exchange(variable, {"rev", variable.number, suffix_});
      out_ << "  " << type << ' ' << variable << ';';
      writeReversal(type, variable, original);
    }
  }

  void writeReversal(const CType &type, const Variable &to, const Variable &from) {
    if (type.vectors > 1)
      out_ << lineEnd_;
    for (uint32_t index = 0; index < type.vectors; ++index) {
      std::string part = partOf(type, index);
      out_ << "  " << to << part << " = __builtin_shufflevector(" << from << part << ", " << from
           << part << ", __lane_reverse_" << type.bits << '_' << type.elementBits << ");"
           << lineEnd_;
    }
  }

  /// What picks one vector of a struct.
  static std::string partOf(const CType &type, uint32_t index) {
    return type.vectors > 1 ? ".val[" + llvm::utostr(index) + "]" : "";
  }

  /// A builtin is given the address of a struct to fill.
  bool returnsByAddress(const Node &node) const {
    return node.kind == NodeKind::Builtin && intrinsic_.result().vectors > 1;
  }

  void writeStatement(const Node &statement) {
    out_ << "  ";
    if (&statement == &intrinsic_.body.statements.back() && !intrinsic_.result().isVoid() &&
        !returnsByAddress(statement))
      out_ << result_ << " = ";
    write(statement);
    out_ << ';' << lineEnd_;
  }

  void authoredBy(const Node &node, llvm::function_ref<void()> write) {
    if (!onAuthor_)
      return write();
    const Node *outer = std::exchange(author_, &node);
    onAuthor_(author_);
    write();
    onAuthor_(author_ = outer);
  }

  void write(const Node &node) {
    authoredBy(node, [&] { writeExpression(node); });
  }

  void writeList(llvm::ArrayRef<Node> nodes) {
    llvm::interleaveComma(nodes, out_, [&](const Node &node) { write(node); });
  }

  void writeCopies(const Node &node, uint32_t count) {
    for (llvm::ListSeparator comma; count > 0; --count) {
      out_ << comma;
      write(node);
    }
  }

  void writeExpression(const Node &node) {
    llvm::ArrayRef<Node> operands = node.operands;
    switch (node.kind) {
    case NodeKind::Invalid:
      return;
    case NodeKind::Parameter:
      out_ << parameters_[node.slot - 1];
      return;
    case NodeKind::Temporary:
      out_ << Variable{node.text, std::nullopt, suffix_};
      return;
    case NodeKind::Verbatim:
      out_ << node.text;
      return;
    case NodeKind::Declaration:
      out_ << *operands[0].type << ' ' << Variable{node.text, std::nullopt, suffix_} << " = ";
      return write(operands[0]);
    case NodeKind::Operator:
      if (operands.size() == 1) {
        out_ << node.text;
      } else {
        write(operands[0]);
        out_ << ' ' << node.text << ' ';
      }
      return write(operands.back());
    case NodeKind::Mask:
      for (const Record *lane : node.lanes)
        out_ << ", " << laneText(*lane);
      return;
    case NodeKind::Duplicate:
      out_ << '(' << *node.type << ") {";
      writeCopies(operands.back(), node.type->lanes());
      out_ << '}';
      return;
    case NodeKind::Builtin:
      return writeBuiltinCall(node);
    case NodeKind::Call:
      if (form_ != Form::Plain && node.typedBy->dependsOnByteOrder())
        out_ << unswappedPrefix;
      out_ << node.typedBy->name << '(';
      writeList(operands);
      break;
    case NodeKind::Cast:
      out_ << '(' << *node.type << ")(";
      write(operands[0]);
      break;
    case NodeKind::Bitcast:
      openBitcast(*node.type);
      write(operands[0]);
      break;
    case NodeKind::Shuffle:
      out_ << "__builtin_shufflevector(";
      writeList(operands.take_front(2));
      write(operands[2]);
      break;
    case NodeKind::Splat:
      out_ << "__builtin_shufflevector(";
      writeCopies(operands[0], 2);
      out_ << (node.type->lanes() > 0 ? ", " : "");
      writeCopies(operands[1], node.type->lanes());
      break;
    }
    out_ << ')';
  }

  void openBitcast(const CType &type) { out_ << "__builtin_bit_cast(" << type << ", "; }

  /// The type in which the builtin takes each vector of a parameter, unless that is left as it is.
  std::optional<CType> builtinTypeFor(CType type, bool isOverloaded) const {
    if (type.vectors > 1) {
      type.vectors = 1;
      return isOverloaded ? std::optional(type.asBytes()) : std::nullopt;
    }
    if (!type.isVector())
      return std::nullopt;
    if (isOverloaded || (type.isHalfFloat() && !intrinsic_.operandBase.letters.contains('S')))
      return type.asBytes();
    if (intrinsic_.definition->naming != Naming::SignlessBuiltin ||
        !llvm::is_contained({Element::Signed, Element::Unsigned, Element::Polynomial},
                            type.element))
      return std::nullopt;
    type.element = Element::Signed;
    return type;
  }

  void writeBuiltinCall(const Node &call) {
    std::optional<size_t> overloadSlot = intrinsic_.overloadSlot();
    bool castsResult = !call.type->isVoid() && !returnsByAddress(call);
    if (castsResult)
      openBitcast(*call.type);
    std::string opening = builtinName(intrinsic_) + "(";
    // With no operands at all, `clang-tblgen` takes off a final comma that is not there.
    bool isCutShort = call.operands.empty() && !overloadSlot && !returnsByAddress(call);
    out_ << llvm::StringRef(opening).drop_back(isCutShort ? 2 : 0);

    llvm::ListSeparator comma;
    if (returnsByAddress(call))
      out_ << comma << '&' << result_;
    for (const Node &operand : call.operands) {
      std::optional<CType> cast = builtinTypeFor(*operand.type, overloadSlot.has_value());
      for (uint32_t index = 0; index < std::max(operand.type->vectors, 1U); ++index) {
        out_ << comma;
        if (cast)
          openBitcast(*cast);
        write(operand);
        out_ << partOf(*operand.type, index) << (cast ? ")" : "");
      }
    }
    if (overloadSlot)
      out_ << comma << intrinsic_.types[*overloadSlot].builtinCode().value_or(0);
    out_ << (castsResult ? "))" : ")");
  }

  llvm::raw_ostream &out_;
  const Intrinsic &intrinsic_;
  Form form_;
  AuthorListener onAuthor_;
  const Node *author_ = nullptr;
  bool isMacro_;
  llvm::StringRef lineEnd_;
  std::string suffix_;
  Variable result_;
  /// The latest copy of each.
  llvm::SmallVector<Variable, 5> parameters_;
};

} // namespace

llvm::ArrayRef<Form> formsOf(const Intrinsic &intrinsic) {
  static constexpr Form all[] = {Form::Plain, Form::BigEndian, Form::Unswapped};
  if (!intrinsic.dependsOnByteOrder())
    return llvm::ArrayRef(all).take_front();
  return llvm::ArrayRef(all).drop_back(intrinsic.isCalled ? 0 : 1);
}

void writeForm(llvm::raw_ostream &out, const Intrinsic &intrinsic, Form form,
               AuthorListener onAuthor) {
  FormWriter(out, intrinsic, form, onAuthor).write();
}

} // namespace tdlens::neon
