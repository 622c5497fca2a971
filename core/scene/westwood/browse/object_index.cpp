#include "core/scene/westwood/browse/object_index.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <map>
#include <tuple>
#include <utility>

#include "core/scene/westwood/formatting.hpp"
#include "core/scene/westwood/import/type_catalog.hpp"
#include "core/support/text.hpp"
#include "core/westwood/rules_value.hpp"

namespace leptoscope::westwood {
namespace {

constexpr std::size_t max_listed_weapons = 3;

/// Removes any of `separators` and then an integer from the front of `input`.
std::optional<std::int16_t> consume_integer(std::string_view& input, std::string_view separators) {
    input.remove_prefix(std::min(input.find_first_not_of(separators), input.size()));
    std::int16_t value = 0;
    const auto [end, error] = std::from_chars(input.data(), input.data() + input.size(), value);
    if (error != std::errc{}) return std::nullopt;
    input.remove_prefix(end - input.data());
    return value;
}

std::optional<Cell> parse_cell(std::string_view input) {
    const std::optional<std::int16_t> x = consume_integer(input, "( ");
    const std::optional<std::int16_t> y = x ? consume_integer(input, ",; \t") : std::nullopt;
    if (!y || input.find_first_not_of(") ") != std::string_view::npos) return std::nullopt;
    return Cell{*x, *y};
}

void add_cell_match(const Terrain& terrain, std::string_view query, std::vector<SearchMatch>& matches) {
    const std::optional<Cell> cell = parse_cell(query);
    if (!cell || terrain.at(*cell).presence == Presence::off_map) return;
    matches.push_back({"Cell " + format_cell(*cell), format_ground(terrain.at(*cell)), cell});
}

/// `query` is in lower case: a prefix of "waypoint" or "start", or "wp", and then a number. Either may be absent.
void add_waypoint_matches(const Map& map, std::string_view query, std::vector<SearchMatch>& matches) {
    const std::size_t digit_index = std::min(query.find_first_of("0123456789"), query.size());
    const std::string_view keyword = trim_whitespace(query.substr(0, digit_index));
    const std::string_view digits = query.substr(digit_index);
    const bool names_start = keyword.size() > 2 && std::string_view("starts").starts_with(keyword);
    const bool names_waypoint = keyword.empty() || keyword == "wp" ||
                                (keyword.size() > 2 && std::string_view("waypoints").starts_with(keyword));
    for (const Waypoint& waypoint : map.waypoints) {
        if (!names_waypoint && !(names_start && waypoint.is_start)) continue;
        // Players count starts from 1, and waypoints are numbered from 0.
        const int start_number = waypoint.number + 1;
        if (!digits.empty() && digits != format_text("{}", names_start ? start_number : waypoint.number)) continue;
        std::string label = waypoint.is_start ? format_text("Start {} (waypoint {})", start_number, waypoint.number)
                                              : format_text("Waypoint {}", waypoint.number);
        matches.push_back({std::move(label), format_cell(waypoint.cell), waypoint.cell});
    }
}

std::string_view get_owner_name(const Document& document, House house) {
    const Owner* owner = document.find_owner(house);
    return owner ? std::string_view(owner->name) : "No owner";
}

Cell get_cell(const Object& object) { return convert_to_cell(object.placement.get_position()); }

void add_object_matches(const Document& document, std::string_view query, std::vector<SearchMatch>& matches) {
    for (const CopyOnWrite<Object>& object : document.objects.get_all()) {
        const std::string label = format_label(*object);
        const Owner* owner = document.find_owner(object->house);
        const std::string owner_name = owner ? owner->name : "";
        std::string keywords = format_text("{} {} {}", label, object->type->name, owner_name);
        for (const MountedWeapon& weapon : object->type->weapons) keywords += " " + weapon.name;
        if (!contains_all_words(keywords, query)) continue;
        const Cell cell = get_cell(*object);
        matches.push_back({format_text("{} at {}", label, format_cell(cell)), owner_name, cell, object->id});
    }
}

Cell find_base_cell(std::vector<const Object*> objects) {
    const auto is_unit = [](const Object* object) { return object->get_kind() != TechnoKind::building; };
    if (!std::ranges::all_of(objects, is_unit)) std::erase_if(objects, is_unit);
    const auto find_median = [&](std::int32_t Placement::* coordinate) {
        std::vector<std::int32_t> values;
        values.reserve(objects.size());
        for (const Object* object : objects) values.push_back(object->placement.*coordinate);
        std::ranges::sort(values);
        return values[values.size() / 2];
    };
    const std::int32_t x = find_median(&Placement::x);
    const std::int32_t y = find_median(&Placement::y);
    return get_cell(*std::ranges::min(objects, {}, [&](const Object* object) {
        return std::abs(object->placement.x - x) + std::abs(object->placement.y - y);
    }));
}

}  // namespace

bool contains_all_words(std::string_view text, std::string_view query) {
    const std::string lowercase_text = convert_to_lowercase(text);
    const std::string words = convert_to_lowercase(query);
    for (std::size_t start = 0; start < words.size();) {
        const std::size_t end = std::min(words.find(' ', start), words.size());
        if (!lowercase_text.contains(std::string_view(words).substr(start, end - start))) return false;
        start = end + 1;
    }
    return true;
}

std::vector<SearchMatch> search_scene(const Scene& scene, std::string_view query) {
    const std::string words = convert_to_lowercase(trim_whitespace(query));
    std::vector<SearchMatch> matches;
    if (words.empty()) return matches;
    add_cell_match(scene.document.terrain, words, matches);
    if (const Map* map = scene.imported.get_map()) add_waypoint_matches(*map, words, matches);
    if (const TypeCatalog* catalog = scene.imported.catalog.get()) {
        for (const TechnoType* type : catalog->search_types(words)) {
            matches.push_back(
                {.label = "Place " + type->display_name, .detail = catalog->format_summary(*type), .type = type});
        }
    }
    add_object_matches(scene.document, words, matches);
    return matches;
}

std::vector<OwnerGroup> group_objects_by_owner(const Document& document) {
    std::map<House, std::vector<const Object*>> objects_by_house;
    for (const CopyOnWrite<Object>& object : document.objects.get_all()) {
        objects_by_house[object->house].push_back(&*object);
    }
    std::vector<OwnerGroup> groups;
    for (const auto& [house, objects] : objects_by_house) {
        std::vector<std::tuple<bool, std::string, ObjectId>> sort_keys;
        for (const Object* object : objects)
            sort_keys.emplace_back(!object->is_armed(), format_label(*object), object->id);
        std::ranges::sort(sort_keys);
        OwnerGroup group{
            .house = house, .name = std::string(get_owner_name(document, house)), .base_cell = find_base_cell(objects)};
        for (const auto& [is_unarmed, label, id] : sort_keys) {
            group.object_ids.push_back(id);
            if (!is_unarmed) ++group.armed_count;
        }
        const auto position =
            std::ranges::upper_bound(groups, group.armed_count, std::greater{}, &OwnerGroup::armed_count);
        groups.insert(position, std::move(group));
    }
    return groups;
}

std::string format_object_details(const Document& document, const Object& object) {
    std::vector<std::string> lines;
    for (const MountedWeapon& mounted : object.type->weapons) {
        if (mounted.slot.starts_with("Elite") || mounted.slot == alternative_slot) continue;
        std::string line = format_text("{}, range {}", mounted.name, format_rules_value(mounted.weapon.range));
        if (!std::ranges::contains(lines, line)) lines.push_back(std::move(line));
    }
    if (lines.size() > max_listed_weapons) {
        lines[max_listed_weapons - 1] = format_text("and {} more weapons", lines.size() - max_listed_weapons + 1);
        lines.resize(max_listed_weapons);
    }
    if (lines.empty() && object.occupant) lines.push_back("Fires the weapon of " + (*object.occupant)->name);
    if (lines.empty()) lines.emplace_back(object.type->unknown_values.empty() ? "No weapon" : "No known weapon");
    if (const Owner* owner = document.find_owner(object.house)) lines.insert(lines.begin(), owner->name);

    std::string details;
    for (const std::string& line : lines) details += (details.empty() ? "" : "\n") + line;
    return details;
}

}  // namespace leptoscope::westwood
