// Lets one C++ declaration of a reply or a query give its JSON, its binding and its TypeScript
// type.
#pragma once

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/raw_ostream.h"

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

/// Goes last in a reply's struct, and names its fields.
#define TDLENS_REPLY(Name, ...)                                                                    \
  static constexpr llvm::StringLiteral replyName = #Name;                                          \
  static constexpr llvm::StringLiteral fieldNames = #__VA_ARGS__;                                  \
  auto fields() const { return std::tie(__VA_ARGS__); }

/// Declares an enum that crosses the boundary as a string: `OneWord` as "oneWord".
#define TDLENS_CHOICE(Name, ...)                                                                   \
  enum class Name : uint8_t { __VA_ARGS__ };                                                       \
  constexpr llvm::StringLiteral choiceName(Name) { return #Name; }                                 \
  constexpr llvm::StringLiteral choiceValues(Name) { return #__VA_ARGS__; }

/// Goes last in a class whose methods callers may use. Its body is a `TDLENS_QUERY` for each.
#define TDLENS_QUERIES(Area)                                                                       \
  using Self = Area;                                                                               \
  template <typename Visit> static void forEachQuery([[maybe_unused]] Visit visit)

/// Names a method and its parameters: strings, numbers, booleans, or a stream for long output.
#define TDLENS_QUERY(method, ...) (visit.template operator()<&Self::method>(#method, #__VA_ARGS__))

namespace tdlens::reply {
namespace detail {

template <typename T> inline constexpr bool isVector = false;
template <typename T> inline constexpr bool isVector<std::vector<T>> = true;
template <typename T> inline constexpr bool isOptional = false;
template <typename T> inline constexpr bool isOptional<std::optional<T>> = true;

template <typename Reply, typename Visit> void forEachField(const Reply &reply, Visit visit) {
  llvm::StringRef names = Reply::fieldNames;
  auto visitNext = [&](const auto &field) {
    auto [name, rest] = names.split(", ");
    names = rest;
    visit(name, field);
  };
  std::apply([&](const auto &...fields) { (visitNext(fields), ...); }, reply.fields());
}

template <typename Choice> llvm::SmallVector<std::string> spellings() {
  llvm::SmallVector<std::string> result;
  for (llvm::StringRef value : llvm::split(choiceValues(Choice{}), ", "))
    result.push_back(value.take_front().lower() + value.drop_front().str());
  return result;
}

} // namespace detail

template <typename T> void writeJson(llvm::json::OStream &json, const T &value) {
  if constexpr (detail::isOptional<T>) {
    if (value)
      writeJson(json, *value);
    else
      json.value(nullptr);
  } else if constexpr (detail::isVector<T>) {
    json.array([&] {
      for (const auto &element : value)
        writeJson(json, element);
    });
  } else if constexpr (std::is_enum_v<T>) {
    json.value(detail::spellings<T>()[static_cast<size_t>(value)]);
  } else if constexpr (std::is_same_v<T, std::string>) {
    json.value(llvm::json::isUTF8(value) ? value : llvm::json::fixUTF8(value));
  } else if constexpr (std::is_arithmetic_v<T>) {
    json.value(value);
  } else {
    json.object([&] {
      detail::forEachField(value, [&](llvm::StringRef name, const auto &field) {
        json.attributeBegin(name);
        writeJson(json, field);
        json.attributeEnd();
      });
    });
  }
}

template <typename T> std::string toJson(const T &value) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  llvm::json::OStream json(stream);
  writeJson(json, value);
  return text;
}

} // namespace tdlens::reply
