#pragma once

#include "llvm/ADT/ArrayRef.h"

#include <cstdint>
#include <vector>

namespace tdlens {

inline constexpr uint32_t noId = UINT32_MAX;

/// A map between small numbers, for reuse: a lookup is one load, and clearing costs only its keys.
class IdMap {
public:
  /// `noId` if the key is absent.
  uint32_t operator[](uint32_t key) const { return key < values_.size() ? values_[key] : noId; }
  bool contains(uint32_t key) const { return (*this)[key] != noId; }
  /// In order of insertion.
  llvm::ArrayRef<uint32_t> keys() const { return keys_; }

  void set(uint32_t key, uint32_t value) {
    if (key >= values_.size())
      values_.resize(key + 1, noId);
    if (values_[key] == noId)
      keys_.push_back(key);
    values_[key] = value;
  }

  /// Returns false, and leaves the old value, if the key is present.
  bool insert(uint32_t key, uint32_t value) {
    if (contains(key))
      return false;
    set(key, value);
    return true;
  }

  void clear() {
    for (uint32_t key : keys_)
      values_[key] = noId;
    keys_.clear();
  }

private:
  std::vector<uint32_t> values_;
  std::vector<uint32_t> keys_;
};

} // namespace tdlens
