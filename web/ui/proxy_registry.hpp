// Collects one frame's regions and controls, and sends the page only those that differ from its HTML proxies.
#pragma once

#include <unordered_map>
#include <vector>

#include "web/ui/control.hpp"

namespace leptoscope::web {

class ProxyHost;

class ProxyRegistry {
public:
    void begin_frame();
    Region& add_region(Region region) { return regions_.emplace_back(std::move(region)); }
    Region& get_current_region() { return regions_.back(); }
    /// Adds it to the current region. The reference is valid until the next frame.
    Control& add_control(Control control);
    bool contains_control(ControlId id) const { return controls_.contains(id); }
    void synchronize(const ProxyHost& host);

    /// `id` is that of a region or of a table. The offset is discarded with the proxy.
    void set_scroll_offset(ControlId id, vec2 offset) { scroll_offsets_[id] = offset; }
    vec2 get_scroll_offset(ControlId id) const;

private:
    std::vector<Region> regions_;
    std::vector<Region> synchronized_regions_;
    std::unordered_map<ControlId, Control> controls_;
    std::unordered_map<ControlId, Control> synchronized_controls_;
    std::unordered_map<ControlId, vec2> scroll_offsets_;
};

}  // namespace leptoscope::web
