// The rules keys as JavaScript fields, from the core's descriptor tables.
#pragma once

#include "core/westwood/rules_keys.hpp"
#include "web/package/binding/input.hpp"

namespace leptoscope::package {

/// One for each row of `get_keys<Owner>()`, with static storage duration.
template <class Owner>
const std::vector<std::string>& get_js_keys();

/// Passes every key of `owner` to `field` as an optional field.
template <class Owner>
void visit_rules_keys(auto& field, Owner& owner) {
    const auto keys = westwood::get_keys<Owner>();
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const char* const js_key = get_js_keys<Owner>()[index].c_str();
        keys[index].visit_member(owner, [&](auto& member) { field.optional(js_key, member); });
    }
}

}  // namespace leptoscope::package
