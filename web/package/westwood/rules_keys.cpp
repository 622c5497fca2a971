#include "web/package/westwood/rules_keys.hpp"

namespace leptoscope::package {

template <class Owner>
const std::vector<std::string>& get_js_keys() {
    static const std::vector<std::string> js_keys = [] {
        std::vector<std::string> keys;
        keys.reserve(westwood::get_keys<Owner>().size());
        for (const westwood::RulesKey<Owner>& key : westwood::get_keys<Owner>()) keys.push_back(key.info.get_js_key());
        return keys;
    }();
    return js_keys;
}

template const std::vector<std::string>& get_js_keys<westwood::RangeRules>();
template const std::vector<std::string>& get_js_keys<westwood::TypeRules>();
template const std::vector<std::string>& get_js_keys<westwood::Weapon>();
template const std::vector<std::string>& get_js_keys<westwood::Projectile>();
template const std::vector<std::string>& get_js_keys<westwood::Warhead>();
template const std::vector<std::string>& get_js_keys<westwood::PartyState>();

}  // namespace leptoscope::package
