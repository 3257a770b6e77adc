#include "core/workspace/search/search_query.h"

#include "core/records/hints.h"
#include "core/workspace/search/limits.h"
#include "core/workspace/search/shape_parser.h"

#include <array>

namespace tdlens {
namespace {

/// In the order of `FilterKind`.
constexpr std::array<llvm::StringLiteral, 5> filterKeys = {
    "type:", "inst:", "pred:", "mode:", "file:"};
constexpr llvm::StringLiteral separators = " \t\r\n\v\f,;[]";

/// Whether some `mark` has a dag after it, as in `Pat<(` or `Src: (`.
bool leadsToDag(llvm::StringRef text, char mark) {
  for (size_t at = text.find(mark); at != llvm::StringRef::npos; at = text.find(mark, at + 1)) {
    auto isKey = [&](llvm::StringRef key) {
      return text.take_front(at + 1).ends_with_insensitive(key);
    };
    if (text.drop_front(at + 1).ltrim().starts_with("(") && llvm::none_of(filterKeys, isKey))
      return true;
  }
  return false;
}

QueryStyle styleOf(llvm::StringRef text) {
  auto [first, others] = llvm::getToken(text);
  if (((first == "def" || first == "defm") && !others.ltrim().empty()) || leadsToDag(text, '<'))
    return QueryStyle::Statement;
  bool isMessage = text.contains("error: ") || text.contains("warning: ") ||
                   text.contains("note: ") || text.contains(" - Complexity") ||
                   leadsToDag(text, ':');
  return isMessage ? QueryStyle::Message : QueryStyle::Typed;
}

/// Takes the line out of `Toy.td:22` or `Toy.td:22:1:`.
Filter fileFilter(llvm::StringRef key, llvm::StringRef text) {
  size_t end = std::min(text.find(".td:"), text.size()) + llvm::StringRef(".td").size();
  Filter filter{FilterKind::File, key, text.take_front(end)};
  if (text.substr(end + 1).split(':').first.getAsInteger(10, filter.line))
    filter.line = 0;
  return filter;
}

class QueryParser {
public:
  explicit QueryParser(llvm::StringRef text) : rest_(text) { query_.style = styleOf(text); }

  SearchQuery parse() {
    while (!rest_.empty()) {
      llvm::StringRef start = rest_;
      size_t filterCount = query_.filters.size();
      parseTerm();
      if (query_.filters.size() == filterCount)
        llvm::copy_if(start.drop_back(rest_.size()), std::back_inserter(query_.quotation),
                      [](char each) { return !llvm::isSpace(each); });
      if (termCount() == limits::queryTerms && !rest_.trim().empty()) {
        query_.report(
            {rest_.trim(), "a search may have " + std::to_string(limits::queryTerms) + " terms"});
        break;
      }
    }
    return std::move(query_);
  }

private:
  bool isPasted() const { return query_.style != QueryStyle::Typed; }
  size_t termCount() const {
    return query_.words.size() + query_.filters.size() + query_.shapes.size();
  }

  void parseTerm() {
    if (separators.contains(rest_[0])) {
      rest_ = rest_.ltrim(separators);
    } else if (rest_[0] == ')') {
      if (!isPasted())
        query_.report({rest_.take_front(), "`)` closes nothing"});
      rest_ = rest_.drop_front();
    } else if (rest_.starts_with("(") || rest_.starts_with("^(")) {
      parseDag();
    } else {
      llvm::StringRef word = rest_.take_until(
          [](char each) { return each == '(' || each == ')' || separators.contains(each); });
      rest_ = rest_.drop_front(word.size());
      addWord(word);
    }
  }

  void parseDag() {
    bool isRoot = rest_.consume_front("^");
    auto [shape, hasFailed] = parseShape(rest_, query_);
    shape.isRoot = isRoot;
    // The prose of a message has parentheses too.
    if (!hasFailed || !isPasted())
      query_.shapes.push_back(std::move(shape));
    // What follows a mistake would only be misread.
    if (hasFailed && query_.style != QueryStyle::Message)
      rest_ = rest_.drop_front(rest_.size());
  }

  void addWord(llvm::StringRef word) {
    llvm::StringRef key = word.take_front(word.find(':') + 1), value = word.drop_front(key.size());
    // In `pred:$p`, as in `GPR:$x`, the colon is an operand's.
    auto known = llvm::find_if(filterKeys, [&](llvm::StringRef each) {
      return each.equals_insensitive(key) && !value.starts_with("$") &&
             (!isPasted() || !value.empty());
    });
    if (known != filterKeys.end()) {
      auto kind = static_cast<FilterKind>(known - filterKeys.begin());
      query_.filters.push_back(kind == FilterKind::File ? fileFilter(key, value)
                                                        : Filter{kind, key, value});
    } else if (key.ends_with(".td:")) {
      addPlace(word);
    } else if (isPasted()) {
      addMentions(word);
    } else if (key.size() > 1 && !value.empty() && isNameCharacter(value[0])) {
      reportUnknownFilter(key);
    } else {
      query_.words.push_back(word.size() > 1 ? word.rtrim(':') : word);
      if (rest_.empty() && (word == "^" || llvm::any_of(filterKeys, [&](llvm::StringRef each) {
                              return each.starts_with_insensitive(word);
                            })))
        query_.unfinished = word;
    }
  }

  /// The file was in some other folder, perhaps on Windows, when the message was printed.
  void addPlace(llvm::StringRef word) {
    Filter place = fileFilter({}, word);
    place.value = place.value.substr(place.value.find_last_of("/\\") + 1);
    if (!isPasted())
      query_.filters.push_back(place);
    else if (llvm::StringRef next = rest_.ltrim();
             !query_.place && (next.starts_with("error:") || next.starts_with("warning:") ||
                               next.starts_with("note:")))
      query_.place = place;
  }

  void addMentions(llvm::StringRef word) {
    while (!(word = word.drop_until(isNameCharacter)).empty()) {
      query_.mentions.push_back(word.take_while(isNameCharacter));
      word = word.drop_while(isNameCharacter);
    }
  }

  void reportUnknownFilter(llvm::StringRef key) {
    NearestName nearest(key);
    llvm::StringRef shortened;
    for (llvm::StringRef each : filterKeys) {
      nearest.consider(each);
      if (key.starts_with_insensitive(each.drop_back()))
        shortened = each;
    }
    query_.report({key, "`" + key.str() + "` is not `type:`, `inst:`, `pred:`, `mode:` or `file:`",
                   (shortened.empty() ? nearest.best() : shortened).str()});
  }

  llvm::StringRef rest_;
  SearchQuery query_;
};

} // namespace

SearchQuery parseSearchQuery(llvm::StringRef text) {
  if (text.size() <= limits::queryLength)
    return QueryParser(text).parse();
  SearchQuery query;
  query.report({text.drop_front(wholeCharacters(text, limits::queryLength).size()),
                "a search may be " + std::to_string(limits::queryLength) + " bytes long"});
  return query;
}

} // namespace tdlens
