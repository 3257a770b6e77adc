#include "core/neon/header.h"

#include "core/neon/c_writer.h"
#include "core/neon/letters.h"

#include "llvm/ADT/StringExtras.h"

namespace tdlens::neon {
namespace {

constexpr llvm::StringLiteral ifAArch64 = "#if defined(__aarch64__) || defined(__arm64ec__)\n";

void writePolynomialTypes(llvm::raw_ostream &out) {
  constexpr unsigned widths[] = {8, 16, 64};
  auto writeScalars = [&](const char *integer) {
    for (unsigned bits : widths)
      out << "typedef " << integer << bits << "_t poly" << bits << "_t;\n";
  };
  out << ifAArch64;
  writeScalars("uint");
  out << "typedef __uint128_t poly128_t;\n#else\n";
  writeScalars("int");
  out << "#endif\n";

  constexpr const char *vectors[] = {"Pc", "QPc", "Ps", "QPs", "Pl", "QPl"};
  for (const char *letters : vectors) {
    CType vector = baseTypeOf(letters);
    out << "typedef __attribute__((neon_polyvector_type(" << vector.lanes() << "))) "
        << modified(vector, "1") << ' ' << vector << ";\n";
  }
  out << '\n';
  for (const char *count : {"2", "3", "4"}) {
    for (const char *letters : vectors) {
      CType vector = baseTypeOf(letters);
      CType group = modified(vector, count);
      out << "typedef struct " << group << " {\n  " << vector << " val[" << count << "];\n} "
          << group << ";\n\n";
    }
  }
}

/// AArch64 reverses a whole vector, and AArch32 each 64 bits of it.
void writeLaneReversals(llvm::raw_ostream &out) {
  auto writeFor = [&](uint32_t widestReversal) {
    for (uint32_t bits : {narrowBits, wideBits}) {
      for (uint32_t elementBits = bits / 2; elementBits >= 8; elementBits /= 2) {
        out << "#define __lane_reverse_" << bits << '_' << elementBits << ' ';
        uint32_t lastInGroup = (std::min(bits, widestReversal) / elementBits) - 1;
        llvm::ListSeparator comma(",");
        for (uint32_t lane = 0; lane < bits / elementBits; ++lane)
          out << comma << (lane ^ lastInGroup);
        out << '\n';
      }
    }
  };
  out << "#if !defined(__LITTLE_ENDIAN__)\n" << ifAArch64;
  writeFor(wideBits);
  out << "#else\n";
  writeFor(narrowBits);
  out << "#endif\n#endif\n";
}

/// The text around the intrinsics.
struct Frame {
  llvm::StringLiteral name;
  const char *opening;
  bool hasVectors;
  const char *closing;
};

constexpr Frame frames[] = {
    {"arm_neon",
     R"(#if !defined(__arm__) && !defined(__aarch64__) && !defined(__arm64ec__)
#error "<arm_neon.h> is intended only for ARM and AArch64 targets"
#elif !defined(__ARM_FP)
#error "NEON intrinsics not available with the soft-float ABI. Please use -mfloat-abi=softfp or -mfloat-abi=hard"
#else

#include <stdint.h>

#include <arm_bf16.h>
#include <arm_vector_types.h>
)",
     true, "#endif /* if !defined(__ARM_NEON) */\n#endif /* ifndef __ARM_FP */\n"},
    {"arm_fp16", "#include <stdint.h>\n\ntypedef __fp16 float16_t;\n", false,
     "#endif /* __ARM_FP16_H */\n"},
    {"arm_bf16", "typedef __bf16 bfloat16_t;\n", false, "#endif\n"},
};

void writeBanner(llvm::raw_ostream &out, llvm::StringRef name) {
  out << "/* " << name << R"(.h, written by tdlens.
 *
 * Its fixed text comes from the LLVM Project, as do the definitions in Clang's own .td files. Both
 * are under that project's licence: https://llvm.org/LICENSE.txt
 * SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
 */

)";
}

void writeIntrinsic(llvm::raw_ostream &out, const Intrinsic &intrinsic) {
  if (!intrinsic.dependsOnByteOrder())
    return writeForm(out, intrinsic, Form::Plain);
  out << "#ifdef __LITTLE_ENDIAN__\n";
  for (Form form : formsOf(intrinsic)) {
    if (form == Form::BigEndian)
      out << "#else\n";
    writeForm(out, intrinsic, form);
  }
  out << "#endif\n\n";
}

void writeIntrinsics(llvm::raw_ostream &out, const Library &library) {
  llvm::StringRef openGuard;
  auto enter = [&](llvm::StringRef guard) {
    if (guard == openGuard)
      return;
    if (!openGuard.empty())
      out << "#endif\n";
    if (!guard.empty())
      out << "#if " << guard << '\n';
    openGuard = guard;
  };
  for (const Intrinsic *intrinsic : library.headerOrder()) {
    if (!intrinsic->body.isTyped)
      continue;
    enter(intrinsic->archGuard);
    writeIntrinsic(out, *intrinsic);
  }
  enter("");
}

} // namespace

bool writeHeader(llvm::raw_ostream &out, const Library &library, llvm::StringRef name) {
  const Frame *frame = llvm::find_if(frames, [&](const Frame &each) { return each.name == name; });
  if (frame == std::end(frames))
    return false;
  writeBanner(out, name);
  std::string guard = "__" + name.upper() + "_H";
  out << "#ifndef " << guard << "\n#define " << guard << "\n\n" << frame->opening;
  if (frame->hasVectors)
    writePolynomialTypes(out);
  out << "#define __ai static __inline__ __attribute__((__always_inline__, __nodebug__))\n\n";
  if (frame->hasVectors)
    writeLaneReversals(out);
  writeIntrinsics(out, library);
  out << "\n#undef __ai\n\n" << frame->closing;
  return true;
}

} // namespace tdlens::neon
