// The memory of one description, and the means to take back what was added after a checkpoint.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Allocator.h"

#include <functional>
#include <memory>
#include <type_traits>
#include <vector>

namespace tdlens {

class Store {
public:
  void *allocate(size_t bytes) { return current_->arena.Allocate(bytes, alignof(int64_t)); }

  template <typename T, typename... Arguments> T *make(Arguments &&...arguments) {
    if constexpr (std::is_trivially_destructible_v<T>) {
      return new (allocate(sizeof(T))) T{std::forward<Arguments>(arguments)...};
    } else {
      auto owner = std::make_shared<T>(std::forward<Arguments>(arguments)...);
      current_->owned.push_back(owner);
      return owner.get();
    }
  }

  template <typename T> llvm::MutableArrayRef<T> copy(llvm::ArrayRef<T> elements) {
    static_assert(std::is_trivially_destructible_v<T>);
    auto *first = static_cast<T *>(allocate(elements.size() * sizeof(T)));
    std::uninitialized_copy(elements.begin(), elements.end(), first);
    return {first, elements.size()};
  }

  /// Counts memory that is held outside the arenas towards `bytesUsed`.
  void charge(size_t bytes) { current_->charged += bytes; }
  uint64_t bytesUsed() const { return settled_.bytes() + provisional_.bytes(); }

  /// Whether a checkpoint has been set, so that what is made now can be taken back.
  bool isProvisional() const { return current_ == &provisional_; }
  void checkpoint() { current_ = &provisional_; }

  /// Whoever changes something older than the checkpoint says here how to change it back.
  template <typename Undo> void onRollBack(Undo undo) {
    if (isProvisional()) [[unlikely]]
      undoLog_.emplace_back(std::move(undo));
  }

  /// Sets a key of a map, until the next `rollBack`.
  template <typename Map>
  void insert(Map &map, const typename Map::key_type &key,
              const typename Map::mapped_type &mapped) {
    auto [entry, isNew] = map.try_emplace(key, mapped);
    if (isNew)
      onRollBack([&map, key] { map.erase(key); });
    else
      onRollBack([&map, key, old = std::exchange(entry->second, mapped)] { map[key] = old; });
  }

  void rollBack() {
    for (auto &undo : llvm::reverse(undoLog_))
      undo();
    undoLog_.clear();
    provisional_.owned.clear();
    provisional_.arena.Reset();
    provisional_.charged = 0;
  }

private:
  struct Generation {
    llvm::BumpPtrAllocatorImpl<llvm::MallocAllocator, size_t{1} << 18> arena;
    std::vector<std::shared_ptr<void>> owned;
    uint64_t charged = 0;

    uint64_t bytes() const { return arena.getBytesAllocated() + charged; }
  };

  Generation settled_;
  Generation provisional_;
  Generation *current_ = &settled_;
  std::vector<std::function<void()>> undoLog_;
};

} // namespace tdlens
