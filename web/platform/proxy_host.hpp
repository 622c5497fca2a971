// The calls that widgets make into the page. `ProxyHost` in web/page/proxy-host.ts is the other side.
#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "web/ui/control.hpp"

namespace leptoscope::web {

class ProxyHost {
public:
    explicit ProxyHost(emscripten::val object) : object_(std::move(object)) {}

    void update_control(const Control& control) const;
    /// Proxies that are in no region are removed.
    void arrange_regions(std::span<const Region> regions) const;
    void focus_control(ControlId id) const;
    void scroll_to_top(const std::string& region_name) const;
    /// Sets the viewport's CSS cursor.
    void set_cursor(const std::string& cursor) const;
    /// For screen readers only.
    void announce_status(const std::string& status) const;
    /// Shows the readouts as selectable text.
    void show_readouts() const;

    struct Glyph {
        int width;
        int height;
        /// True for an emoji. Any other glyph is white, and takes the color of its text.
        bool is_colored;
        /// RGBA.
        std::vector<std::uint8_t> pixels;
    };
    /// Lengths are in device pixels.
    Glyph draw_glyph(char32_t codepoint, float em, float baseline, float height) const;

protected:
    const emscripten::val& get_object() const { return object_; }

private:
    emscripten::val object_;
};

}  // namespace leptoscope::web
