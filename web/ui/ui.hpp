// One frame of the interface: Dear ImGui windows at fixed positions, called regions, whose widgets have HTML proxies.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "web/platform/host.hpp"
#include "web/ui/control.hpp"
#include "web/ui/flow_layout.hpp"
#include "web/ui/painter.hpp"
#include "web/ui/proxy_registry.hpp"
#include "web/ui/theme.hpp"

namespace leptoscope::web {

/// The canvas's size and the user's preferences, as the page reports them.
struct Display {
    /// In CSS pixels.
    vec2 size{1280, 720};
    ivec2 framebuffer_size{1280, 720};
    bool is_dark = false;
    /// The primary pointer is coarse, so controls are larger.
    bool is_touch = false;

    vec2 get_pixel_ratio() const { return vec2(framebuffer_size) / size; }
};

/// A registered control, in the current frame.
struct WidgetState {
    Rect box;
    Control& control;
    /// Appended to the label of the Dear ImGui widget, it gives that widget the ID `control.id`.
    std::string id_suffix;
    bool is_hovered;
    const ControlEvent* event;

    bool has_event(ControlEventType type) const { return event != nullptr && event->type == type; }
};

class Ui : public FlowLayout {
public:
    explicit Ui(Host& host) : host_(host) {}

    Display display;
    const Theme& get_theme() const { return select_theme(display.is_dark); }
    const Host& get_host() const { return host_; }
    float get_control_height() const { return display.is_touch ? 40 : 30; }

    /// The next frame handles it.
    void queue_control_event(ControlEvent event) { event_ = std::move(event); }
    void set_scroll_offset(ControlId id, vec2 offset) { proxies_.set_scroll_offset(id, offset); }
    vec2 get_scroll_offset(ControlId id) const { return proxies_.get_scroll_offset(id); }

    void begin_frame();
    /// Returns true if another frame is needed. During a drag nobody can use the proxies, and laying them out would
    /// cost as much as the frame, so `updates_proxies` is then false.
    bool end_frame(bool updates_proxies);
    void request_redraw() { needs_redraw_ = true; }
    /// Keeps `resource` alive until the next frame begins, for a draw callback.
    void retain_for_frame(std::shared_ptr<const void> resource) { frame_resources_.push_back(std::move(resource)); }

    /// `name` is the accessible name, unique in the frame.
    void begin_region(std::string_view name, Rect box, const RegionStyle& style = {});
    void end_region();
    /// The size of the region's content, with its padding, when it was last shown.
    vec2 get_content_size(std::string_view region_name) const;

    /// Adds the proxy of the widget that is submitted next, and moves Dear ImGui's cursor to `box`.
    WidgetState register_control(Rect box, Control control);
    /// Moves the keyboard focus to the control registered last, at the end of the frame, once its proxy exists.
    void focus_last_control() { focus_request_ = proxies_.get_current_region().controls.back(); }

    /// Distinct for each call within a frame.
    int allocate_table_index() { return table_count_++; }

    /// The reset button that `show_resettable_field` reserves. The next field gives it a position and a name.
    struct ResetButton {
        Rect box{};
        std::string field_label{};
    };
    std::optional<ResetButton> reset_button;

private:
    Host& host_;
    ProxyRegistry proxies_;
    std::optional<ControlEvent> event_;
    std::optional<ControlId> focus_request_;
    std::unordered_map<ControlId, vec2> content_sizes_;
    std::vector<std::shared_ptr<const void>> frame_resources_;
    const Theme* applied_theme_ = nullptr;
    int table_count_ = 0;
    bool needs_redraw_ = false;
};

}  // namespace leptoscope::web
