find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS core/*.cpp)
if(test_sources)
  add_executable(tdlens_tests ${test_sources})
  target_link_libraries(tdlens_tests PRIVATE tdlens_core GTest::gmock GTest::gtest_main)
  target_compile_definitions(tdlens_tests PRIVATE
                             TDLENS_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/core"
                             TDLENS_LLVM_SOURCE="${TDLENS_LLVM_SOURCE}")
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
