// The whole core: every query, and discovery.
#include "core/workspace/all_queries.h"
#include "core/workspace/discovery/discovery.h"
#include "wasm/bindings.h"

namespace tdlens::bindings {
namespace {

std::string discover(const StringArray &paths, const std::string &root,
                     const StringArray &includeDirs, const ReadCallback &readFile) {
  return reply::toJson(discoverDescriptions({emscripten::vecFromJSArray<std::string>(paths), root,
                                             emscripten::vecFromJSArray<std::string>(includeDirs),
                                             readerOf(readFile)}));
}

} // namespace

EMSCRIPTEN_BINDINGS(tdlens) {
  forEachQuery(bindWorkspace());
  emscripten::function("discover", &discover);
}

} // namespace tdlens::bindings
