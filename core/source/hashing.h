#pragma once

#include <bit>
#include <cstdint>

namespace tdlens {

/// One multiplication a word: most keys are a few words long, where set-up would cost the most.
/// Whoever finds two that are equal still compares what was hashed.
class Hash {
public:
  Hash &add(uint64_t word) {
    state_ = (std::rotl(state_, 26) ^ word) * 0x9E3779B97F4A7C15ULL;
    return *this;
  }
  Hash &add(const void *pointer) { return add(reinterpret_cast<uintptr_t>(pointer)); }
  uint32_t value() const { return state_ >> 32; }

private:
  uint64_t state_ = 0;
};

} // namespace tdlens
