#pragma once

#include <string_view>

namespace leptoscope {

/// A scene that makes one point. It opens from the Examples menu and from `#example/NAME`.
template <class WorldScene>
struct Example {
    /// Lowercase with hyphens, and unique across both worlds. Links depend on it.
    std::string_view name;
    /// The menu lists neighbouring examples of one group under that heading.
    std::string_view group;
    std::string_view title;
    /// A sentence or two, and something to try.
    std::string_view caption;
    /// The scene without its caption.
    WorldScene (*build)();

    WorldScene create_scene() const {
        WorldScene scene = build();
        scene.document.caption = caption;
        return scene;
    }
};

}  // namespace leptoscope
