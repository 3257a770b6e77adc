// Binds the workspace for JavaScript. Replies cross as JSON text, and long output as byte chunks.
#include "core/workspace/workspace.h"

#include <emscripten/bind.h>
#include <emscripten/val.h>

namespace tdlens {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(StringArray);
EMSCRIPTEN_DECLARE_VAL_TYPE(ReadCallback);
EMSCRIPTEN_DECLARE_VAL_TYPE(ProgressCallback);
EMSCRIPTEN_DECLARE_VAL_TYPE(ChunkCallback);

/// Hands its callback views of WebAssembly memory, which last only for the call.
class ChunkStream : public llvm::raw_ostream {
public:
  explicit ChunkStream(ChunkCallback callback) : callback_(std::move(callback)) {
    SetBufferSize(chunkSize);
  }
  ~ChunkStream() override { flush(); }

private:
  static constexpr size_t chunkSize = size_t{64} * 1024;

  void write_impl(const char *bytes, size_t size) override {
    callback_(emscripten::typed_memory_view(size, reinterpret_cast<const uint8_t *>(bytes)));
    position_ += size;
  }
  uint64_t current_pos() const override { return position_; }

  ChunkCallback callback_;
  uint64_t position_ = 0;
};

std::unique_ptr<Workspace> openWorkspace(const std::string &mainFile,
                                         const StringArray &includeDirs, const StringArray &defines,
                                         const ReadCallback &readFile,
                                         const ProgressCallback &onProgress) {
  Input input;
  input.mainFile = mainFile;
  input.includeDirs = emscripten::vecFromJSArray<std::string>(includeDirs);
  input.defines = emscripten::vecFromJSArray<std::string>(defines);
  input.readFile = [readFile](const std::string &path) -> std::optional<std::string> {
    val bytes = readFile(path);
    if (bytes.isUndefined())
      return std::nullopt;
    return bytes.as<std::string>();
  };
  return std::make_unique<Workspace>(
      std::move(input),
      [onProgress](const reply::Progress &progress) { onProgress(reply::toJson(progress)); });
}

/// Wraps a method so that it returns its reply as JSON.
template <auto method> struct Query;
template <typename Reply, typename... Args, Reply (Workspace::*method)(Args...)>
struct Query<method> {
  static std::string call(Workspace &workspace, Args... args) {
    return reply::toJson((workspace.*method)(args...));
  }
};

template <auto method> void print(Workspace &workspace, bool json, const ChunkCallback &onChunk) {
  ChunkStream out(onChunk);
  (workspace.*method)(json, out);
}

} // namespace

EMSCRIPTEN_BINDINGS(tdlens) {
  emscripten::register_type<StringArray>("readonly string[]");
  emscripten::register_type<ReadCallback>("(path: string) => Uint8Array | undefined");
  emscripten::register_type<ProgressCallback>("(json: string) => void");
  emscripten::register_type<ChunkCallback>("(view: Uint8Array) => void");

  emscripten::class_<Workspace>("Workspace")
      .constructor(&openWorkspace)
      .function("diagnostics", &Query<&Workspace::diagnostics>::call)
      .function("buildTarget", &Workspace::buildTarget)
      .function("buildPatterns", &Workspace::buildPatterns)
      .function("check", &Workspace::check)
      .function("printRecords", &print<&Workspace::printRecords>)
      .function("printPatterns", &print<&Workspace::printPatterns>)
      .function("countPatterns", &Workspace::countPatterns)
      .function("instructionFlags", &Query<&Workspace::instructionFlags>::call)
      .function("vtLists", &Query<&Workspace::vtLists>::call)
      .function("summary", &Query<&Workspace::summary>::call)
      .function("listPatterns", &Query<&Workspace::listPatterns>::call)
      .function("patternPosition", &Query<&Workspace::patternPosition>::call)
      .function("patternsAt", &Query<&Workspace::patternsAt>::call)
      .function("pattern", &Query<&Workspace::pattern>::call)
      .function("why", &Query<&Workspace::why>::call)
      .function("whyNot", &Query<&Workspace::whyNot>::call)
      .function("replay", &Query<&Workspace::replay>::call)
      .function("stage", &Query<&Workspace::stage>::call)
      .function("fileText", &Query<&Workspace::fileText>::call)
      .function("preview", &Query<&Workspace::preview>::call)
      .function("setScratch", &Query<&Workspace::setScratch>::call);
}

} // namespace tdlens
