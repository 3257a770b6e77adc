find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

set(test_paths TDLENS_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/core"
               TDLENS_LLVM_SOURCE="${TDLENS_LLVM_SOURCE}")

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS core/*.cpp)
if(test_sources)
  add_executable(tdlens_tests ${test_sources})
  target_link_libraries(tdlens_tests PRIVATE tdlens_core GTest::gmock GTest::gtest_main)
  target_compile_definitions(tdlens_tests PRIVATE ${test_paths})
  # Optimising test bodies costs more time than running them.
  target_compile_options(tdlens_tests PRIVATE -O0)
  target_precompile_headers(tdlens_tests PRIVATE ${common_headers} <gtest/gtest.h>)
  set_target_properties(tdlens_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  gtest_discover_tests(tdlens_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endif()

file(GLOB driver_sources CONFIGURE_DEPENDS bench/*.cpp)
if(driver_sources)
  add_executable(tdlens_native ${driver_sources})
  target_link_libraries(tdlens_native PRIVATE tdlens_core)
  target_precompile_headers(tdlens_native REUSE_FROM tdlens_core)
  set_target_properties(tdlens_native PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()

# Only Clang can link these, in the Fuzz build. Elsewhere they are listed for clang-tidy.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
add_library(fuzz_support OBJECT EXCLUDE_FROM_ALL
            fuzz/support/fuzzing.cpp fuzz/support/mutator.cpp
            core/support/inputs.cpp core/patterns_support/toy.cpp)
target_link_libraries(fuzz_support PUBLIC tdlens_core)
target_compile_definitions(fuzz_support PUBLIC ${test_paths})
foreach(source IN LISTS fuzz_sources)
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL "${source}")
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
