// One reading of a user's files, in a scene's terms: types to search, and the objects that they give.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/scene/westwood/scene.hpp"
#include "core/westwood/combat/combat_model.hpp"
#include "core/westwood/files/mod.hpp"

namespace leptoscope::westwood {

class TypeCatalog {
public:
    /// `files` are those that `mod` was read from, in use or not.
    TypeCatalog(Mod mod, std::vector<SharedFile> files);

    const Mod& get_mod() const { return mod_; }
    const Rules& get_rules() const { return mod_.rules; }
    const CombatModel& get_model() const { return model_; }
    std::span<const SharedFile> get_files() const { return files_; }

    /// Returns null unless the rules list `type`, among those of its kind.
    const TechnoType* find_type(const TypeProfile& type) const;
    /// Returns the types that have every word of `query` in their name, title, kind or weapons, in any letter case.
    std::vector<const TechnoType*> search_types(std::string_view query) const;

    /// Returns an object of `type`, which is one of the rules' types, at its cruising altitude and not yet placed.
    const Object& get_object(const TechnoType& type) const;
    /// In the order of the map's objects. `House{n}` is element `n - 1` of `get_owners`.
    std::span<const Object> get_map_objects() const { return map_objects_; }
    std::span<const Owner> get_owners() const { return owners_; }

    /// A few words for a list: "KEEP, 4x4" or "LANCER, range 4.5".
    std::string format_summary(const TechnoType& type) const;

private:
    void add_types();
    void add_map_objects(const Map& map);

    Mod mod_;
    std::vector<SharedFile> files_;
    CombatModel model_;
    std::vector<Object> type_objects_;
    std::vector<Object> map_objects_;
    std::vector<Owner> owners_;
    std::map<std::pair<TechnoKind, std::string>, std::size_t> type_indices_;
};

/// Returns a type of which no rules are known.
SharedProfile create_missing_profile(const std::string& name, TechnoKind kind);

/// Cuts `name`, between characters, to `max_name_bytes`.
std::string truncate_name(std::string_view name);

}  // namespace leptoscope::westwood
