// Finding things in a large scene: the search box's matches, and the objects grouped by owner.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/westwood/scene.hpp"

namespace leptoscope::westwood {

struct TechnoType;

/// A cell or a waypoint has only `cell`, a placed object has `cell` and `object_id`, and a type has only `type`.
struct SearchMatch {
    std::string label;
    std::string detail{};
    std::optional<Cell> cell{};
    std::optional<ObjectId> object_id{};
    /// Points into the scene's catalog.
    const TechnoType* type = nullptr;
};

/// Returns, in this order: the cell that `query` spells, such as "80,60"; the waypoints that it names, such as "12",
/// "waypoint 12" or "start"; and the types and the placed objects that have all of its words, in any letter case.
std::vector<SearchMatch> search_scene(const Scene& scene, std::string_view query);

/// Whether every space-separated word of `query` occurs in `text`, ignoring ASCII case.
bool contains_all_words(std::string_view text, std::string_view query);

struct OwnerGroup {
    House house = House::unknown;
    std::string name{};
    /// Armed objects come first, and each part is sorted by label.
    std::vector<ObjectId> object_ids{};
    std::size_t armed_count = 0;
    /// The cell of the group's building, or else object, that is nearest to the median position of them all.
    Cell base_cell{};
};

/// The groups with the most armed objects come first. A house that owns nothing is omitted.
std::vector<OwnerGroup> group_objects_by_owner(const Document& document);

/// Returns the owner and the weapons, one to a line: "Americans\nPrismShot, range 8".
std::string format_object_details(const Document& document, const Object& object);

}  // namespace leptoscope::westwood
