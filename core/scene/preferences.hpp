#pragma once

#include <map>
#include <string>
#include <string_view>

namespace leptoscope {

/// The user's choices that belong to no scene, such as the CSV dialect. The page stores them between visits, so a
/// reader must accept any value.
class Preferences {
public:
    /// Empty if `key` was never set.
    std::string_view get_value(std::string_view key) const {
        const auto found = values_.find(key);
        return found == values_.end() ? std::string_view() : found->second;
    }
    void set_value(const std::string& key, const std::string& value) { values_[key] = value; }

    bool operator==(const Preferences&) const = default;

private:
    std::map<std::string, std::string, std::less<>> values_;
};

}  // namespace leptoscope
