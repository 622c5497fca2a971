#include "web/ui/proxy_registry.hpp"

#include <algorithm>

#include "web/platform/proxy_host.hpp"

namespace leptoscope::web {

void ProxyRegistry::begin_frame() {
    regions_.clear();
    controls_.clear();
}

Control& ProxyRegistry::add_control(Control control) {
    regions_.back().controls.push_back(control.id);
    return controls_.emplace(control.id, std::move(control)).first->second;
}

void ProxyRegistry::synchronize(const ProxyHost& host) {
    for (const auto& [id, control] : controls_) {
        const auto previous = synchronized_controls_.find(id);
        if (previous == synchronized_controls_.end() || previous->second != control) host.update_control(control);
    }
    if (regions_ != synchronized_regions_) host.arrange_regions(regions_);
    std::erase_if(scroll_offsets_, [&](const auto& entry) {
        return !contains_control(entry.first) && !std::ranges::contains(regions_, entry.first, &Region::id);
    });
    std::swap(controls_, synchronized_controls_);
    std::swap(regions_, synchronized_regions_);
}

vec2 ProxyRegistry::get_scroll_offset(ControlId id) const {
    const auto entry = scroll_offsets_.find(id);
    return entry != scroll_offsets_.end() ? entry->second : vec2{};
}

}  // namespace leptoscope::web
