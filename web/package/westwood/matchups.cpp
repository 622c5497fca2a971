// The matchups of a loaded mod.
#include <unordered_map>

#include "core/scene/westwood/browse/matchup_list.hpp"
#include "web/package/cli/tables.hpp"
#include "web/package/westwood/mod_handle.hpp"
#include "web/package/westwood/parties.hpp"
#include "web/package/westwood/values.hpp"

namespace leptoscope::package {

void fields(FieldReader& field, TypeFilter& filter) {
    field.optional("search", filter.query);
    field.optional("side", filter.side);
    field.optional("kind", filter.kind);
}

void read_value(const Input& input, MatchupQuery& query) {
    query.is_buildable_only = false;
    query.includes_unarmed_defenders = true;
    if (input.is_absent()) return;
    FieldReader field(input);
    field.optional("attackers", query.attackers);
    field.optional("defenders", query.defenders);
    field.optional("buildableOnly", query.is_buildable_only);
    field.optional("unarmedDefenders", query.includes_unarmed_defenders);
    field.optional("attackerElite", query.options.is_attacker_elite);
    field.optional("defenderElite", query.options.is_defender_elite);
    BoundedInteger<-14, 14> height_difference{0};
    field.optional("heightDifference", height_difference);
    query.options.height_difference = height_difference;
}

namespace {

Result<MatchupList> list_matchups(const ModHandle& handle, const MatchupQuery& query) {
    const std::vector<std::string> sides = list_sides(*handle.catalog);
    for (const std::string& side : {query.attackers.side, query.defenders.side}) {
        if (!side.empty() && !std::ranges::contains(sides, side)) return make_error("No type has Owner={}.", side);
    }
    MatchupList list;
    list.update(handle.catalog, handle.get_model().get_environment(), query);
    return list;
}

/// The distinct values in a column of rows. Each is converted once, and a row holds its index.
class ValueTable {
public:
    /// `identity` is the address of the storage of `value`.
    std::int32_t intern(const void* identity, const auto& value) {
        const auto [entry, is_new] = indices_.try_emplace(identity, static_cast<std::int32_t>(indices_.size()));
        if (is_new) values.call<void>("push", Output(value).js);
        return entry->second;
    }
    std::int32_t intern(std::string_view text) {
        return text.empty() ? intern(nullptr, std::nullopt) : intern(text.data(), text);
    }

    val values = val::array();

private:
    std::unordered_map<const void*, std::int32_t> indices_;
};

/// Creating objects from wasm is slow, so matchups.ts expands these numbers into rows, in this order.
Output pack_matchups(const MatchupList& list) {
    constexpr std::int32_t no_length = std::numeric_limits<std::int32_t>::min();
    ValueTable table;
    std::vector<std::int32_t> numbers;
    const auto append_length = [&](std::optional<Leptons> length) {
        numbers.push_back(length ? length->value : no_length);
    };
    const auto append_matchup = [&](const Matchup& matchup, const TechnoType& type) {
        const std::vector<Dependency>& dependencies = list.get_dependencies(matchup);
        numbers.push_back(table.intern(type.name));
        numbers.push_back(table.intern(list.get_weapon_name(matchup, type)));
        numbers.push_back(table.intern(matchup.get_reason()));
        append_length(matchup.reach);
        numbers.push_back(table.intern(&dependencies, dependencies));
    };
    for (std::size_t row = 0; row < list.size(); ++row) {
        const MatchupPair& pair = list.get_pair(row);
        append_matchup(pair.attack, list.get_attacker(row));
        append_matchup(pair.response, list.get_defender(row));
        numbers.push_back(table.intern(get_key(pair.get_outcome())));
        append_length(pair.get_advantage());
    }
    return make_object({{"numbers", numbers}, {"values", table.values}, {"noLength", no_length}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(westwood_matchups) {
    define_function("packed.computeMatchups", {"mod", "options"},
                    [](const ModHandle& handle, const MatchupQuery& query) {
                        return list_matchups(handle, query).transform(pack_matchups);
                    });
    define_function("cli.formatMatchups", {"mod", "options", "csv"},
                    [](const ModHandle& handle, const MatchupQuery& query, const std::optional<CsvOptions>& csv) {
                        return list_matchups(handle, query).transform([&](const MatchupList& list) {
                            return format_table(list.build_table(), csv);
                        });
                    });
}

}  // namespace leptoscope::package
