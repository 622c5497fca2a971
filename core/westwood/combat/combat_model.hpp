// A loaded mod as the plain values that shots and analyses take. It is built once, so that a shot costs no look-up.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/support/result.hpp"
#include "core/westwood/analysis/coverage.hpp"
#include "core/westwood/combat/shot.hpp"

namespace leptoscope::westwood {

struct Mod;

/// An index into the map's objects.
struct MapObjectIndex {
    std::size_t value = 0;
};

/// An object of one of the mod's types. Names match in any case.
struct TypeParty {
    std::string type{};
    std::int32_t x = 0;  ///< In leptons. For a building, the centre of its origin cell.
    std::int32_t y = 0;
    std::optional<Leptons> altitude{};  ///< If empty, the type's cruising altitude.
    bool on_deck = false;
    PartyState state{};
    std::string occupant{};   ///< A type's name, or empty.
    std::string transport{};  ///< A type's name, or empty.
    std::string owner{};      ///< A house of the map, or empty.
};

using PartyReference = std::variant<MapObjectIndex, TypeParty>;

/// Refers to nothing in the mod, so it may outlive it.
class CombatModel {
public:
    explicit CombatModel(const Mod& mod);

    /// Without a map, the terrain is flat and dry.
    const CombatEnvironment& get_environment() const { return environment_; }
    bool has_map() const { return has_map_; }
    /// In the order of the mod's types.
    std::span<const SharedProfile> get_types() const { return types_; }
    /// In the order of the map's objects.
    std::span<const Party> get_map_objects() const { return map_objects_; }

    Result<SharedProfile> find_type(std::string_view name) const;
    Result<Party> create_party(const PartyReference& reference) const;
    /// The map's objects that belong to any of `owners`. An owner that the map lacks is an error.
    Result<std::vector<Party>> select_map_objects(std::span<const std::string> owners) const;

private:
    void add_map_objects(const Mod& mod);
    Result<House> find_house(std::string_view owner) const;

    CombatEnvironment environment_;
    bool has_map_ = false;
    std::vector<SharedProfile> types_;
    std::map<std::string, std::size_t, std::less<>> type_indices_;
    std::vector<std::string> house_names_;
    std::vector<Party> map_objects_;
};

Result<ShotEvaluation> evaluate_shot(const CombatModel& model, const PartyReference& attacker,
                                     const PartyReference& target);

/// `target`'s X and Y are ignored. The mod must have a map.
Result<Coverage> compute_coverage(const CombatModel& model, std::span<const std::string> owners,
                                  const TypeParty& target);

}  // namespace leptoscope::westwood
