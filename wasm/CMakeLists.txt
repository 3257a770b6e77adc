set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/generated")

add_link_options(-fno-rtti -msimd128 -sFILESYSTEM=0 -Wno-version-check)

function(add_core target name shim)
  add_executable(${target} ${shim})
  target_link_libraries(${target} PRIVATE tdlens_core embind)
  # A shim is mostly a JSON writer for each reply, of which size matters more than speed.
  target_compile_options(${target} PRIVATE -Oz)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name})
  target_link_options(${target} PRIVATE
    --no-entry
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker,node -sINCOMING_MODULE_JS_API=instantiateWasm
    -sDYNAMIC_EXECUTION=0
    -sSTACK_SIZE=8MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB
    -sMALLOC=dlmalloc
    # Each growth costs a garbage collection, and pages that are never touched cost nothing.
    -sMEMORY_GROWTH_GEOMETRIC_STEP=1
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20
    # An overflow then leaves memory and traps, where otherwise it would overwrite static data.
    -Wl,--stack-first)
endfunction()

add_core(tdlens_wasm core shim.cpp)
target_link_options(tdlens_wasm PRIVATE -sEMBIND_AOT --emit-tsd=core.d.ts)
# It imports only what the whole core does, so it runs with that one's JavaScript.
add_core(tdlens_small_wasm small_core small_shim.cpp)

add_executable(print_reply_types print_reply_types.cpp)
target_include_directories(print_reply_types PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(print_reply_types PRIVATE llvm_support)
target_compile_options(print_reply_types PRIVATE -O0)
target_link_options(print_reply_types PRIVATE -O1 -sENVIRONMENT=node)
set_target_properties(print_reply_types PROPERTIES
                      SUFFIX .cjs RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

set(reply_types "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/replies.d.ts")
add_custom_command(OUTPUT "${reply_types}"
                   COMMAND print_reply_types > "${reply_types}"
                   DEPENDS print_reply_types
                   VERBATIM)
add_custom_target(reply_types ALL DEPENDS "${reply_types}")
