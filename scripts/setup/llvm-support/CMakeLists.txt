# Builds the part of LLVM Support that the core uses. LLVM's own build spends minutes on probing
# the host and on files that a library without I/O or threads never calls.
cmake_minimum_required(VERSION 3.25)
project(llvm_support C CXX)

set(llvm "${LLVM_SOURCE_DIR}/llvm")

# What LLVM's configuration headers ask about. Everything left unset is off.
string(REPLACE "." ";" version_parts "${PACKAGE_VERSION}")
list(POP_FRONT version_parts LLVM_VERSION_MAJOR LLVM_VERSION_MINOR LLVM_VERSION_PATCH)
set(PACKAGE_NAME LLVM)
foreach(feature LLVM_ON_UNIX LLVM_HAS_ATOMICS LLVM_UNREACHABLE_OPTIMIZE HAVE_GETPAGESIZE
                HAVE_DLOPEN HAVE_FUTIMENS HAVE_STRERROR_R HAVE_SYSEXITS_H HAVE_SYS_MMAN_H HAVE_UNISTD_H)
  set(${feature} 1)
endforeach()
foreach(header abi-breaking config llvm-config)
  configure_file("${llvm}/include/llvm/Config/${header}.h.cmake" "include/llvm/Config/${header}.h")
endforeach()

# If the core fails to link with an undefined `llvm::` symbol, add the file that defines it.
set(sources
    ABIBreak.cpp Allocator.cpp APFloat.cpp APInt.cpp APSInt.cpp ConvertUTF.cpp ConvertUTFWrapper.cpp
    Debug.cpp DJB.cpp Errno.cpp Error.cpp ErrorHandling.cpp FoldingSet.cpp FormatVariadic.cpp
    IntEqClasses.cpp JSON.cpp ManagedStatic.cpp MathExtras.cpp MemAlloc.cpp NativeFormatting.cpp
    Path.cpp Process.cpp Program.cpp raw_os_ostream.cpp raw_ostream.cpp Regex.cpp Signals.cpp
    SmallPtrSet.cpp SmallVector.cpp StringExtras.cpp StringMap.cpp StringRef.cpp StringSaver.cpp
    Twine.cpp Unicode.cpp xxhash.cpp
    regcomp.c regerror.c regexec.c regfree.c regstrlcpy.c)
list(TRANSFORM sources PREPEND "${llvm}/lib/Support/")

add_library(LLVMSupport STATIC ${sources})
target_include_directories(LLVMSupport PRIVATE "${PROJECT_BINARY_DIR}/include" "${llvm}/include")
target_compile_features(LLVMSupport PRIVATE cxx_std_17)
# A section for each function lets the linker drop those that call into the files left out.
target_compile_options(LLVMSupport PRIVATE -w -DNDEBUG -ffunction-sections -fdata-sections
                       "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti>")
target_precompile_headers(LLVMSupport PRIVATE
  "$<$<COMPILE_LANGUAGE:CXX>:<llvm/ADT/StringExtras.h$<ANGLE-R>>"
  "$<$<COMPILE_LANGUAGE:CXX>:<llvm/Support/Error.h$<ANGLE-R>>")
