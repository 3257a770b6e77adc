// Changes to single bytes seldom get past the parser. Most changes here move whole pieces of text
// instead, so that the later stages are given inputs which parse but make little sense.
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <array>
#include <random>
#include <string>
#include <vector>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses the names
extern "C" size_t LLVMFuzzerMutate(char *bytes, size_t size, size_t maxSize);

namespace {

enum Kind : uint8_t { Word, Number, Argument, Statement, KindCount };
using Pieces = std::array<std::vector<llvm::StringRef>, KindCount>;

constexpr std::array<llvm::StringLiteral, 12> oddNumbers = {
    "0", "1", "-1", "2", "7", "64", "65", "255", "65536", "4294967296", "0x8000000000000000", "?"};
constexpr std::array<llvm::StringLiteral, 6> oddArguments = {"?", "[]", "\"\"", "(?)", "$a", "{}"};

bool isInWord(char letter) { return llvm::isAlnum(letter) || letter == '_'; }

void findWords(llvm::StringRef text, Pieces &pieces) {
  while (!(text = text.drop_until(isInWord)).empty()) {
    llvm::StringRef word = text.take_while(isInWord);
    pieces[llvm::isDigit(word.front()) ? Number : Word].push_back(word);
    text = text.drop_front(word.size());
  }
}

/// A dag's first argument is taken to start after its operator.
void findArgumentsAndStatements(llvm::StringRef text, Pieces &pieces) {
  std::vector<size_t> starts;
  size_t statementStart = 0;
  for (auto [offset, letter] : llvm::enumerate(text)) {
    if (llvm::StringRef("([<").contains(letter)) {
      starts.push_back(letter == '(' ? text.find_first_of(" )", offset) : offset + 1);
    } else if (llvm::StringRef(")]>,").contains(letter) && !starts.empty()) {
      pieces[Argument].push_back(text.slice(starts.back(), offset));
      starts.back() = offset + 1;
      if (letter != ',')
        starts.pop_back();
    } else if (llvm::StringRef(";{}").contains(letter) && starts.empty()) {
      if (letter == ';')
        pieces[Statement].push_back(text.slice(statementStart, offset + 1));
      statementStart = offset + 1;
    }
  }
}

Pieces piecesOf(llvm::StringRef text) {
  Pieces pieces;
  findWords(text, pieces);
  findArgumentsAndStatements(text, pieces);
  return pieces;
}

/// Puts a piece of `donor` in place of a like piece of `text`, or after it.
std::string graft(llvm::StringRef text, llvm::StringRef donor, std::minstd_rand &random) {
  auto pick = [&](const auto &choices) { return choices[random() % choices.size()]; };
  Kind kind = pick(std::array{Word, Word, Word, Number, Argument, Argument, Argument, Statement});
  std::vector<llvm::StringRef> places = piecesOf(text)[kind], offers = piecesOf(donor)[kind];
  if (places.empty() || offers.empty())
    return text.str();

  llvm::StringRef place = pick(places);
  std::string piece = pick(offers).str();
  if (kind == Number)
    piece = pick(oddNumbers);
  else if (kind == Argument && random() % 8 == 0)
    piece = pick(oddArguments);
  if (kind >= Argument && random() % 3 == 0)
    piece = place.str() + (kind == Argument ? "," : "") + piece;
  return std::string(text.begin(), place.begin()) + " " + piece +
         std::string(place.end(), text.end());
}

} // namespace

extern "C" size_t LLVMFuzzerCustomMutator(char *bytes, size_t size, size_t maxSize, unsigned seed) {
  std::minstd_rand random(seed);
  llvm::StringRef text(bytes, size);
  std::string changed = random() % 8 == 0 ? text.str() : graft(text, text, random);
  return changed == text || changed.size() > maxSize ? LLVMFuzzerMutate(bytes, size, maxSize)
                                                     : changed.copy(bytes, maxSize);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const char *bytes, size_t size, const char *donor,
                                            size_t donorSize, char *out, size_t maxSize,
                                            unsigned seed) {
  std::minstd_rand random(seed);
  std::string changed = graft({bytes, size}, {donor, donorSize}, random);
  return changed.size() > maxSize ? 0 : changed.copy(out, maxSize);
}
// NOLINTEND(readability-identifier-naming)
