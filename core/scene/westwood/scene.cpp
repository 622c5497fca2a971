#include "core/scene/westwood/scene.hpp"

#include <algorithm>
#include <utility>

namespace leptoscope::westwood {

const Owner* Document::find_owner(House house) const {
    const std::size_t number = std::to_underlying(house);
    return number >= 1 && number <= owners->size() ? &(*owners)[number - 1] : nullptr;
}

std::optional<House> Document::add_owner(std::string_view name) {
    const auto index = static_cast<std::size_t>(std::ranges::find(*owners, name, &Owner::name) - owners->begin());
    if (index == max_owners) return std::nullopt;
    if (index == owners->size()) owners.get_mutable().push_back({std::string(name)});
    return static_cast<House>(index + 1);
}

void Selection::select_object(ObjectId id) {
    if (!attacker) attacker = id;
    is_target_active = id != attacker;
    if (is_target_active) target = id;
}

void Selection::select_attacker(ObjectId id) {
    if (target == id) return swap_pair();
    attacker = id;
    is_target_active = false;
}

void Selection::swap_pair() {
    if (!target) return;
    std::swap(attacker, target);
    is_target_active = false;
}

void normalize_view(Scene& scene) {
    View& view = scene.view;
    Selection& selection = view.selection;
    if (!scene.get_target() || selection.target == selection.attacker) selection.target.reset();
    if (!scene.get_attacker()) selection.attacker = std::exchange(selection.target, std::nullopt);
    if (!selection.target) selection.is_target_active = false;

    Tick last_tick = 0;
    for (const Object* object : {scene.get_attacker(), scene.get_target()}) {
        if (object) last_tick = std::max(last_tick, compute_last_tick(*object));
    }
    view.playhead = std::clamp(view.playhead, Tick{0}, last_tick);

    std::vector<House>& houses = view.coverage.owners;
    std::erase_if(houses, [&](House house) { return house != House::unknown && !scene.document.find_owner(house); });
    std::ranges::sort(houses);
    houses.erase(std::ranges::unique(houses).begin(), houses.end());
    std::optional<Cell>& cell = view.coverage.selected_cell;
    if (cell && !scene.document.terrain.at(*cell).is_known()) cell.reset();
}

std::string get_title(const Scene& scene) {
    const Document& document = scene.document;
    return document.map_name.empty() ? std::string(get_title(document.game)) : document.map_name;
}

}  // namespace leptoscope::westwood
