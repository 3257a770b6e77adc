#pragma once

#include <cstdint>

namespace tdlens {

/// A quick hash of a few words. Whoever finds two that are equal still compares what was hashed.
class Hash {
public:
  Hash &add(uint64_t word) {
    state_ = ((state_ << 23 | state_ >> 41) ^ word) * 0x9E3779B97F4A7C15ULL;
    return *this;
  }
  Hash &add(const void *pointer) { return add(reinterpret_cast<uintptr_t>(pointer)); }
  uint32_t value() const { return state_ >> 32; }

private:
  uint64_t state_ = 0;
};

} // namespace tdlens
