#pragma once

#include <optional>
#include <utility>

namespace leptoscope {

/// Caches the last result of an expensive computation. `Key` must hold every input of the result.
template <class Key, class Value>
class Memo {
public:
    template <class Compute>
    const Value& get_or_compute(const Key& key, const Compute& compute) {
        if (entry_ && entry_->first == key) {
            // An equal key may have other storage, and only shared storage compares quickly.
            entry_->first = key;
        } else {
            Value value = compute();
            entry_.emplace(key, std::move(value));
        }
        return entry_->second;
    }

private:
    std::optional<std::pair<Key, Value>> entry_;
};

}  // namespace leptoscope
