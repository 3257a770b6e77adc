// Binds the workspace for JavaScript. Replies cross as JSON text, and long output as byte chunks.
#pragma once

#include "core/workspace/workspace.h"

#include <emscripten/bind.h>
#include <emscripten/val.h>

namespace tdlens::bindings {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(StringArray);
EMSCRIPTEN_DECLARE_VAL_TYPE(ReadCallback);
EMSCRIPTEN_DECLARE_VAL_TYPE(ProgressCallback);
EMSCRIPTEN_DECLARE_VAL_TYPE(ChunkCallback);

class ChunkStream : public llvm::raw_ostream {
public:
  explicit ChunkStream(ChunkCallback callback) : callback_(std::move(callback)) {
    SetBufferSize(chunkSize);
  }
  ~ChunkStream() override { flush(); }

private:
  static constexpr size_t chunkSize = size_t{64} * 1024;

  void write_impl(const char *bytes, size_t size) override {
    val view(emscripten::typed_memory_view(size, reinterpret_cast<const uint8_t *>(bytes)));
    callback_(view.call<val>("slice"));
    position_ += size;
  }
  uint64_t current_pos() const override { return position_; }

  ChunkCallback callback_;
  uint64_t position_ = 0;
};

inline FileReader readerOf(const ReadCallback &readFile) {
  return [readFile](const std::string &path) -> std::optional<std::string> {
    val bytes = readFile(path);
    if (bytes.isUndefined())
      return std::nullopt;
    return bytes.as<std::string>();
  };
}

inline std::unique_ptr<Workspace> openWorkspace(const std::string &mainFile,
                                                const StringArray &includeDirs,
                                                const StringArray &defines,
                                                const ReadCallback &readFile,
                                                const ProgressCallback &onProgress) {
  Input input;
  input.mainFile = mainFile;
  input.includeDirs = emscripten::vecFromJSArray<std::string>(includeDirs);
  input.defines = emscripten::vecFromJSArray<std::string>(defines);
  input.readFile = readerOf(readFile);
  return std::make_unique<Workspace>(
      std::move(input),
      [onProgress](const reply::Progress &progress) { onProgress(reply::toJson(progress)); });
}

/// How an argument arrives, and what holds it during the call.
template <typename T> struct Argument {
  using Wire = T;
  T value;
};
template <> struct Argument<llvm::raw_ostream &> {
  using Wire = const ChunkCallback &;
  explicit Argument(Wire onChunk) : stream(onChunk) {}
  ChunkStream stream;
  llvm::raw_ostream &value = stream;
};

/// Wraps a method so that it returns its reply as JSON.
template <auto method> struct Query;
template <typename Area, typename Reply, typename... Args, Reply (Area::*method)(Args...)>
struct Query<method> {
  static std::string call(Workspace &workspace, typename Argument<Args>::Wire... args) {
    std::conditional_t<std::is_same_v<Area, Workspace>, Workspace &, Area> area(workspace);
    if constexpr (std::is_void_v<Reply>) {
      (area.*method)(Argument<Args>{args}.value...);
      return "null";
    } else {
      return reply::toJson((area.*method)(Argument<Args>{args}.value...));
    }
  }
};

/// Binds the class, and returns what adds a query to it.
inline auto bindWorkspace() {
  emscripten::register_type<StringArray>("readonly string[]");
  emscripten::register_type<ReadCallback>("(path: string) => Uint8Array | undefined");
  emscripten::register_type<ProgressCallback>("(json: string) => void");
  emscripten::register_type<ChunkCallback>("(chunk: Uint8Array) => void");

  emscripten::class_<Workspace> workspace("Workspace");
  workspace.constructor(&openWorkspace);
  return [workspace]<auto method>(const char *name, const char *) {
    workspace.function(name, &Query<method>::call);
  };
}

} // namespace tdlens::bindings
