// Playing the game: pointing, the action keys and buttons, and what is drawn over the viewport.
#pragma once

#include <optional>
#include <span>

#include "web/app/world_view.hpp"
#include "web/sentinel/first_person.hpp"
#include "web/sentinel/timeline.hpp"

namespace leptoscope::web::sentinel_view {

/// Every method requires the results of a play query.
class GameControls {
public:
    explicit GameControls(TimelineControls& timeline) : timeline_(timeline) {}

    static std::span<const KeyBinding> get_key_bindings();

    void handle_input(FrameContext& frame, Viewport& viewport);
    /// The route, the pointed tile, and the energy and warning.
    void draw(const FrameContext& frame, Viewport& viewport);
    /// The actions, or the next landscape once the game is won.
    void show_action_buttons(FrameContext& frame);

private:
    /// `tile` overrides the picked tile.
    void perform_action(FrameContext& frame, sentinel::Action action, std::optional<Tile> tile);

    TimelineControls& timeline_;
    SightsControl sights_;
    /// Under the pointer in this frame. An object counts as its tile.
    std::optional<Tile> pointed_tile_;
    /// The tile that the camera last moved to show.
    std::optional<Tile> revealed_tile_;
};

}  // namespace leptoscope::web::sentinel_view
