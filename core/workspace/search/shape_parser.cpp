#include "core/workspace/search/shape_parser.h"

#include "core/workspace/search/limits.h"

namespace tdlens {
namespace {

/// The text may end anywhere: that is only a query that is still being typed.
class ShapeParser {
public:
  ShapeParser(llvm::StringRef &rest, SearchQuery &query) : rest_(rest), query_(query) {}

  ParsedShape parse() {
    Shape shape = parseOperand(0);
    if (!unclosed_.empty() && !hasFailed_)
      query_.report({unclosed_, "`(` is not closed", "", true});
    return {std::move(shape), hasFailed_};
  }

private:
  Shape parseOperand(uint32_t depth) {
    llvm::StringRef start = rest_;
    Shape shape = rest_.starts_with("(") ? parseDag(depth + 1) : parseLeaf();
    parseSuffixes(shape);
    shape.text = start.drop_back(rest_.size());
    return shape;
  }

  Shape parseDag(uint32_t depth) {
    llvm::StringRef open = rest_.take_front();
    if (depth > limits::shapeDepth)
      return fail(open, "a shape may be " + std::to_string(limits::shapeDepth) + " deep");
    rest_ = rest_.drop_front().ltrim();
    // A cast to several types, as in `([i32, i1] …)`, is passed over.
    bool isListCast = rest_.starts_with("[");
    Shape shape;
    if (isListCast) {
      takeThrough("]");
    } else if (rest_.starts_with("(") || rest_.starts_with(")")) {
      return fail(rest_.take_front(), "a shape starts with an operator, or with `?` for any");
    } else if (!rest_.empty()) {
      shape = parseLeaf();
      parseSuffixes(shape);
    }
    while (!hasFailed_ && !skipToOperand(open))
      if (Shape operand = parseOperand(depth); !operand.text.empty())
        shape.operands.push_back(std::move(operand));
    if (isListCast && !shape.operands.empty())
      return std::move(shape.operands.front());
    return shape;
  }

  /// Returns true if the dag ends instead.
  bool skipToOperand(llvm::StringRef open) {
    rest_ = rest_.ltrim(" \t\r\n\v\f,");
    if (!rest_.empty())
      return rest_.consume_front(")");
    if (unclosed_.empty())
      unclosed_ = open;
    return true;
  }

  Shape parseLeaf() {
    Shape shape;
    if (rest_.consume_front("?"))
      return shape;
    if (rest_.consume_front("$")) {
      takeName();
      return shape;
    }
    if (rest_ == "-") {
      rest_ = rest_.drop_front();
      return shape;
    }
    bool isNegative = rest_.size() > 1 && rest_[0] == '-' && llvm::isDigit(rest_[1]);
    llvm::StringRef start = rest_;
    rest_ = rest_.drop_front(isNegative ? 1 : 0);
    llvm::StringRef word = takeName();
    if (word.empty()) {
      llvm::StringRef character = wholeCharacters(rest_, 1);
      return fail(character, "`" + character.str() + "` has no meaning in a shape");
    }
    llvm::StringRef token = start.drop_back(rest_.size());
    if (rest_.empty())
      query_.unfinished = token;

    // A leading zero does not make a number octal.
    bool hasRadix = word.starts_with("0x") || word.starts_with("0b");
    if (uint64_t number = 0; !word.getAsInteger(hasRadix ? 0 : 10, number))
      shape.number = static_cast<int64_t>(isNegative ? -number : number);
    else if (!isNegative && !llvm::all_of(word, llvm::isDigit))
      shape.name = word;
    else if (!rest_.empty() || !hasRadix)
      return fail(token, "`" + token.str() + "` is not a number of 64 bits");
    if (rest_.starts_with("<") && !rest_.starts_with("<<"))
      skipArguments();
    return shape;
  }

  void parseSuffixes(Shape &shape) {
    while (!hasFailed_) {
      if (rest_.consume_front("<<")) {
        llvm::StringRef mark = takeThrough(">>");
        llvm::StringRef predicate = mark.split("Predicate_").second;
        if (mark.starts_with("P:") && predicate.consume_back(">>") && !predicate.empty())
          shape.predicates.push_back(predicate);
      } else if (!consumeColon()) {
        return;
      } else if (rest_.starts_with("{")) {
        shape.types.push_back(typesIn(takeThrough("}")));
      } else if (rest_.consume_front("$pred:")) {
        rest_ = rest_.drop_while([](char each) { return isNameCharacter(each) || each == ':'; });
      } else if (rest_.consume_front("$")) {
        takeName();
      } else if (!rest_.empty()) {
        fail(wholeCharacters(rest_, 1), "a `$name` must follow the colon");
      }
    }
  }

  bool consumeColon() {
    llvm::StringRef next = rest_.ltrim();
    if (!next.consume_front(":"))
      return false;
    rest_ = next.ltrim();
    return true;
  }

  /// Those of all modes in `{ *:[i32 f32] m1:[i64] }`.
  static std::vector<llvm::StringRef> typesIn(llvm::StringRef set) {
    llvm::SmallVector<llvm::StringRef> names;
    for (llvm::StringRef part : llvm::split(set, '['))
      if (part.contains(']'))
        llvm::SplitString(part.split(']').first, names);
    return {names.begin(), names.end()};
  }

  /// `Class<arguments>` stands for any record of the class.
  void skipArguments() {
    for (size_t depth = 0; !rest_.empty();) {
      depth += rest_[0] == '<' ? 1 : 0;
      depth -= rest_[0] == '>' ? 1 : 0;
      rest_ = rest_.drop_front();
      if (depth == 0)
        return;
    }
  }

  llvm::StringRef take(size_t count) {
    llvm::StringRef taken = rest_.take_front(count);
    rest_ = rest_.drop_front(taken.size());
    return taken;
  }
  llvm::StringRef takeName() { return take(rest_.find_if_not(isNameCharacter)); }
  llvm::StringRef takeThrough(llvm::StringRef end) {
    return take(std::min(rest_.find(end), rest_.size()) + end.size());
  }

  Shape fail(llvm::StringRef where, std::string message) {
    query_.report({where, std::move(message)});
    hasFailed_ = true;
    return {};
  }

  llvm::StringRef &rest_;
  SearchQuery &query_;
  /// The innermost `(` that the text ends in.
  llvm::StringRef unclosed_;
  bool hasFailed_ = false;
};

} // namespace

ParsedShape parseShape(llvm::StringRef &rest, SearchQuery &query) {
  return ShapeParser(rest, query).parse();
}

} // namespace tdlens
