#pragma once

#include <memory>
#include <utility>

namespace leptoscope {

/// A large value that copies of a scene share until one of them changes it.
template <class Value>
class CopyOnWrite {
public:
    CopyOnWrite(Value value = {}) : value_(std::make_shared<Value>(std::move(value))) {}

    const Value& operator*() const { return *value_; }
    const Value* operator->() const { return value_.get(); }

    Value& get_mutable() {
        if (value_.use_count() > 1) value_ = std::make_shared<Value>(*value_);
        return *value_;
    }

    bool operator==(const CopyOnWrite& other) const { return value_ == other.value_ || *value_ == *other.value_; }

private:
    std::shared_ptr<Value> value_;
};

}  // namespace leptoscope
