// Run by the build, to give TypeScript the types of the core's queries and replies.
#include "core/workspace/all_queries.h"
#include "core/workspace/discovery/discovery.h"

#include "llvm/ADT/StringSet.h"

#include <cstdio>

namespace tdlens::reply {
namespace {

/// Collects the TypeScript declarations of replies and of all that they contain.
class TypeScriptDeclarations {
public:
  /// Declares `T` if need be, and returns how to spell it.
  template <typename T> std::string add() {
    if constexpr (std::is_void_v<T>) {
      return "void";
    } else if constexpr (std::is_same_v<T, llvm::raw_ostream>) {
      return "(chunk: Uint8Array) => void";
    } else if constexpr (detail::isOptional<T>) {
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

  template <typename Area, typename Reply, typename... Args>
  void addQuery(Reply (Area::*)(Args...), llvm::StringRef name, llvm::StringRef parameterNames) {
    std::vector<std::string> parameters;
    for (const std::string &type : std::vector<std::string>{add<std::remove_cvref_t<Args>>()...}) {
      auto [parameter, rest] = parameterNames.split(", ");
      parameterNames = rest;
      parameters.push_back(parameter.str() + ": " + type);
    }
    queries_ +=
        "  " + name.str() + "(" + llvm::join(parameters, ", ") + "): " + add<Reply>() + ";\n";
  }

  std::string text() const { return text_ + "export interface Queries {\n" + queries_ + "}\n"; }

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
  std::string queries_;
};

std::string typeScriptModule() {
  TypeScriptDeclarations declarations;
  declarations.add<Progress>();
  declarations.add<StageKind>();
  declarations.add<PrintedPattern>();
  declarations.add<FoundDescription>();
  forEachQuery([&]<auto method>(const char *name, const char *parameters) {
    declarations.addQuery(decltype(method){}, name, parameters);
  });
  return declarations.text();
}

} // namespace
} // namespace tdlens::reply

int main() { return std::fputs(tdlens::reply::typeScriptModule().c_str(), stdout) < 0; }
