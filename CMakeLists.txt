cmake_minimum_required(VERSION 3.25)
project(tdlens CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Besides CMake's own build types there are Sanitize (ASan and UBSan, with assertions) and Fuzz.
set(CMAKE_CXX_FLAGS_SANITIZE
    "-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer")
set(CMAKE_CXX_FLAGS_FUZZ "${CMAKE_CXX_FLAGS_SANITIZE} -fsanitize=fuzzer-no-link")

# LLVM lies where scripts/lib/paths.js puts it.
set(cache_home "$ENV{XDG_CACHE_HOME}")
if(NOT cache_home)
  set(cache_home "$ENV{HOME}/.cache")
endif()
set(TDLENS_LLVM_CACHE "${cache_home}/tdlens/llvm-22.1.8" CACHE PATH "Holds the builds of Support")
set(llvm_source "$ENV{LLVM_SOURCE_DIR}")
if(NOT llvm_source)
  set(llvm_source "${TDLENS_LLVM_CACHE}/source")
endif()
set(TDLENS_LLVM_SOURCE "${llvm_source}" CACHE PATH "The root of llvm-project")

if(EMSCRIPTEN)
  set(support_variant wasm)
elseif(CMAKE_BUILD_TYPE MATCHES "Sanitize|Fuzz")
  set(support_variant sanitize)
else()
  set(support_variant native)
endif()
set(support_dir "${TDLENS_LLVM_CACHE}/${support_variant}")
if(NOT EXISTS "${support_dir}/libLLVMSupport.a")
  message(FATAL_ERROR "LLVM Support is not built in ${support_dir}; run `npm run setup`")
endif()

add_library(llvm_support STATIC IMPORTED)
set_target_properties(llvm_support PROPERTIES IMPORTED_LOCATION "${support_dir}/libLLVMSupport.a")
target_include_directories(llvm_support SYSTEM INTERFACE
                           "${support_dir}/include" "${TDLENS_LLVM_SOURCE}/llvm/include")
# Only part of Support is built, so its unused functions must be dropped, not resolved.
target_link_options(llvm_support INTERFACE "LINKER:$<IF:$<PLATFORM_ID:Darwin>,-dead_strip,--gc-sections>")

add_compile_options(-fno-exceptions -fno-rtti -Wall -Wextra)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 cannot see that a scope guard's destructor takes its address back, and imagines
  # overlapping copies in `"text" + string`.
  add_compile_options(-Wno-dangling-pointer -Wno-restrict)
endif()
if(EMSCRIPTEN)
  # A load is so short that V8's compiler is a large part of it, and the huge functions that -O3 and
  # LTO make stay unoptimised the longest. Its `memory.copy` calls out, which is slow for a few words.
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
  add_compile_options(-msimd128 -mno-bulk-memory -mno-bulk-memory-opt
                      -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
endif()

set(common_headers
    <algorithm> <functional> <memory> <optional> <span> <string> <string_view> <variant> <vector>
    <llvm/ADT/ArrayRef.h> <llvm/ADT/DenseMap.h> <llvm/ADT/DenseSet.h> <llvm/ADT/STLExtras.h>
    <llvm/ADT/SmallVector.h> <llvm/ADT/StringExtras.h> <llvm/ADT/StringMap.h> <llvm/ADT/Twine.h>
    <llvm/Support/Allocator.h> <llvm/Support/FormatVariadic.h> <llvm/Support/JSON.h>
    <llvm/Support/raw_ostream.h>)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
add_library(tdlens_core STATIC ${core_sources})
target_include_directories(tdlens_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(tdlens_core PUBLIC llvm_support)
target_precompile_headers(tdlens_core PRIVATE ${common_headers})

if(EMSCRIPTEN)
  add_subdirectory(wasm)
else()
  enable_testing()
  add_subdirectory(tests)
endif()
