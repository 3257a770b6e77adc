// Lets one C++ declaration of a reply give both its JSON and its TypeScript type.
#pragma once

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/StringSet.h"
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

/// Collects the TypeScript declarations of replies and of all that they contain.
class TypeScriptDeclarations {
public:
  /// Declares `T` if need be, and returns how to spell it.
  template <typename T> std::string add() {
    if constexpr (detail::isOptional<T>) {
      return "(" + add<typename T::value_type>() + " | null)";
    } else if constexpr (detail::isVector<T>) {
      return add<typename T::value_type>() + "[]";
    } else if constexpr (std::is_enum_v<T>) {
      std::string name = choiceName(T{}).str();
      if (declared_.insert(name).second)
        text_ += "export type " + name + " = \"" + llvm::join(detail::spellings<T>(), "\" | \"") +
                 "\";\n";
      return name;
    } else if constexpr (std::is_same_v<T, std::string>) {
      return "string";
    } else if constexpr (std::is_arithmetic_v<T>) {
      return std::is_same_v<T, bool> ? "boolean" : "number";
    } else {
      if (declared_.insert(T::replyName).second)
        declareInterface<T>();
      return T::replyName.str();
    }
  }

  const std::string &text() const { return text_; }

private:
  template <typename Reply> void declareInterface() {
    std::string body;
    detail::forEachField(Reply{}, [&]<typename Field>(llvm::StringRef name, const Field &) {
      body += "  " + name.str() + ": " + add<Field>() + ";\n";
    });
    text_ += "export interface " + Reply::replyName.str() + " {\n" + body + "}\n";
  }

  llvm::StringSet<> declared_;
  std::string text_;
};

} // namespace tdlens::reply
