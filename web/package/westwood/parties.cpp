#include "web/package/westwood/parties.hpp"

#include "web/package/westwood/values.hpp"

namespace leptoscope::package {
namespace {

/// The keys of `PartyState`, less the prefix "is": `isElite` is `elite`.
const std::vector<std::string>& get_state_keys() {
    static const std::vector<std::string> state_keys = [] {
        std::vector<std::string> keys = get_js_keys<PartyState>();
        for (std::string& key : keys) {
            if (key.starts_with("is")) key = convert_to_lowercase(key.substr(2, 1)) + key.substr(3);
        }
        return keys;
    }();
    return state_keys;
}

/// Reads only the optional fields that `input` has, since probing for each would cost more than a shot does.
void read_type_party(const Input& input, TypeParty& party, std::span<const std::string_view> required_keys) {
    read_value(input["type"], party.type);
    for (const std::string& key : input.read_keys()) {
        if (std::ranges::contains(required_keys, key)) continue;
        const auto read_if_named = [&](const char* name, auto& member) {
            if (key != name) return false;
            if (const Input field = input[name]; !field.is_absent()) read_value(field, member);
            return true;
        };
        bool is_known = read_if_named("altitude", party.altitude) || read_if_named("onDeck", party.on_deck) ||
                        read_if_named("occupant", party.occupant) || read_if_named("transport", party.transport) ||
                        read_if_named("owner", party.owner);
        for (std::size_t index = 0; !is_known && index < get_state_keys().size(); ++index) {
            is_known = get_keys<PartyState>()[index].visit_member(
                party.state, [&](auto& member) { return read_if_named(get_state_keys()[index].c_str(), member); });
        }
        if (!is_known) input.reject_key(key);
    }
}

template <class Owner>
void append_key_descriptions(val& list, std::string_view group, const std::vector<std::string>& names) {
    for (std::size_t index = 0; index < names.size(); ++index) {
        const RulesKey<Owner>& key = get_keys<Owner>()[index];
        const Owner defaults{};
        const Output default_value = key.visit_member(defaults, [](const auto& member) { return Output(member); });
        list.call<void>("push", make_object({{"group", group},
                                             {"name", names[index]},
                                             {"iniKey", key.info.ini_key},
                                             {"label", key.info.label},
                                             {"default", default_value}})
                                    .js);
    }
}

Output list_rules_keys() {
    val list = val::array();
    append_key_descriptions<RangeRules>(list, "rules", get_js_keys<RangeRules>());
    append_key_descriptions<TypeRules>(list, "type", get_js_keys<TypeRules>());
    append_key_descriptions<Weapon>(list, "weapon", get_js_keys<Weapon>());
    append_key_descriptions<Projectile>(list, "projectile", get_js_keys<Projectile>());
    append_key_descriptions<Warhead>(list, "warhead", get_js_keys<Warhead>());
    append_key_descriptions<PartyState>(list, "party", get_state_keys());
    return list;
}

}  // namespace

void read_value(const Input& input, PartyArgument& argument) {
    input.require_object();
    if (const Input index = input["objectIndex"]; !index.is_absent()) {
        argument.reference = MapObjectIndex{read_as<std::size_t>(index)};
        return input.reject_unknown_keys(std::array{"objectIndex"});
    }
    TypeParty& party = argument.reference.emplace<TypeParty>();
    read_type_party(input, party, std::array<std::string_view, 4>{"type", "x", "y", "objectIndex"});
    read_value(input["x"], party.x);
    read_value(input["y"], party.y);
}

void read_value(const Input& input, UnplacedParty& argument) {
    input.require_object();
    read_type_party(input, argument.party, std::array<std::string_view, 1>{"type"});
}

void write_value(Output& output, const Dependency& dependency) { output = dependency.name; }

EMSCRIPTEN_BINDINGS(westwood_rules_keys) {
    define_function("westwood.listRulesKeys", {}, [] { return list_rules_keys(); });
}

}  // namespace leptoscope::package
