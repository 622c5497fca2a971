#include "web/sentinel/game_controls.hpp"

#include <array>
#include <utility>

#include "core/scene/sentinel/formatting.hpp"
#include "web/sentinel/handles.hpp"
#include "web/sentinel/models.hpp"
#include "web/ui/buttons.hpp"

namespace leptoscope::web::sentinel_view {
namespace {

using sentinel::Action;
using sentinel::StepSummary;

struct ActionDescriptor {
    Action action;
    std::string_view label;
    KeyBinding binding;
    std::string_view tooltip;
};

/// The keys are the game's own.
constexpr auto action_descriptors = std::to_array<ActionDescriptor>({
    {Action::absorb, "Absorb", {"A", "Absorb the object on a tile"}, "A: absorb the top object on the tile"},
    {Action::boulder, "Boulder", {"B", "Create a boulder"}, "B: create a boulder, for 2 energy"},
    {Action::robot, "Robot", {"R", "Create a robot"}, "R: create a robot, for 3 energy"},
    {Action::transfer, "Transfer", {"Q", "Transfer to a robot"}, "Q: move into the robot on the tile"},
    {Action::tree, "Tree", {"T", "Create a tree"}, "T: create a tree, for 1 energy"},
    {Action::uturn, "U-turn", {"U", "Make a U-turn"}, "U: face the other way"},
    {Action::hyperspace,
     "Hyperspace",
     {"H", "Hyperspace"},
     "H: 3 energy. It wins from the tower; elsewhere the real game lands at random"},
});

constexpr auto key_bindings = [] {
    std::array<KeyBinding, action_descriptors.size()> bindings;
    for (std::size_t index = 0; index < bindings.size(); ++index) bindings[index] = action_descriptors[index].binding;
    return bindings;
}();

/// The player's path: solid where it has been, and dashed and numbered where the later steps take it.
void draw_route(const FrameContext& frame, const Viewport& viewport, const std::vector<StepSummary>& steps) {
    const World& start = get_scene(frame).get_world();
    if (!start.get_player_slot()) return;
    const Theme& theme = frame.ui.get_theme();
    const int played_count = get_view(frame).game.position.step_count;
    vec3 position = get_base_position(start[*start.get_player_slot()]);
    for (int index = 0; index < std::ssize(steps); ++index) {
        const std::array segment{position, get_base_position(steps[index].player)};
        if (segment[0] == segment[1]) continue;
        position = segment[1];
        if (index < played_count) {
            viewport.draw_polyline(segment, theme.accent.with_opacity(0.6F), 2);
            viewport.draw_dot(segment[0], 3, theme.accent);
            continue;
        }
        viewport.draw_polyline(segment, theme.panel.with_opacity(0.7F), 4.5F);
        viewport.draw_dashed_polyline(segment, theme.accent, 2.5F);
        viewport.draw_dot(position, 5, theme.accent);
        if (index > played_count) viewport.add_label(position, format_text("{}", index + 1), theme.accent);
    }
}

void draw_status(const FrameContext& frame, const Viewport& viewport, const sentinel::GameResults& game) {
    const Theme& theme = frame.ui.get_theme();
    Rect area = viewport.get_projection().get_screen().inset({8, 8});
    // Where both do not fit across, the status goes below the card of action buttons, which may take two rows.
    if (frame.is_wide_layout && area.width() < 810) {
        const float row_count = area.width() < 720 ? 2 : 1;
        area.cut_top(row_count * (frame.ui.get_control_height() + item_spacing) + 14);
    }
    const std::string clock = sentinel::format_clock(get_diagram(frame).playback->frame);
    const Rect box = draw_label(area.at(top_right), format_text("Energy {}   {}", game.energy, clock),
                                theme.panel.with_opacity(0.92F), {theme.text, bold_font, top_right});
    const Color background = theme.get_color(game.warning_status);
    draw_label({box.max.x, box.max.y + 4}, game.warning, background,
               {get_contrast_color(background), bold_font, top_right});
}

}  // namespace

std::span<const KeyBinding> GameControls::get_key_bindings() { return key_bindings; }

void GameControls::handle_input(FrameContext& frame, Viewport& viewport) {
    const World& world = *get_diagram(frame).world;
    const PointerState& pointer = viewport.pointer;
    const std::optional<Slot> object = pick_object(frame, viewport, world, {});
    pointed_tile_ = pointer.ground ? std::optional(convert_to_tile(*pointer.ground)) : std::nullopt;
    if (object) pointed_tile_ = world[*object].tile;
    if (pointed_tile_ && !pointed_tile_->is_on_map()) pointed_tile_.reset();
    if (pointed_tile_) {
        const std::optional<Slot> top = world.get_top_slot(*pointed_tile_);
        viewport.status = top ? format_object_label(world, *top) : "Tile " + format_tile(*pointed_tile_);
    }

    const bool is_first_person = get_first_person_viewer(frame).has_value();
    if (is_first_person) sights_.handle_input(frame, viewport);
    if (pointer.is_clicked) change_view(frame, sentinel::PickTile{pointed_tile_});
    if (viewport.keys.cancel) change_view(frame, sentinel::PickTile{});
    for (const ActionDescriptor& descriptor : action_descriptors) {
        if (viewport.keys.pressed != convert_to_lowercase(descriptor.binding.key)) continue;
        // In the first person the sights point, wherever the mouse rests.
        perform_action(frame, descriptor.action, is_first_person ? std::nullopt : pointed_tile_);
    }
}

void GameControls::perform_action(FrameContext& frame, Action action, std::optional<Tile> tile) {
    const View& view = get_view(frame);
    const std::vector<StepSummary>& steps = *get_diagram(frame).game->steps;
    const int next_index = view.game.position.step_count;
    if (!tile) tile = view.picked_tile;
    if (!tile && is_aimed(action) && !get_first_person_viewer(frame)) {
        if (next_index >= std::ssize(steps) || steps[next_index].action != action) {
            return frame.show_error({"Click or tap a tile first, then choose the action."});
        }
        tile = steps[next_index].tile;
    }
    frame.queue_edit(sentinel::PerformAction{action, tile});
    if (view.game.is_real_time && next_index == 0) timeline_.request_play();
    frame.request_redraw();
}

void GameControls::draw(const FrameContext& frame, Viewport& viewport) {
    const Theme& theme = frame.ui.get_theme();
    const WorldResults& diagram = get_diagram(frame);
    const sentinel::GameResults& game = *diagram.game;
    const World& world = *diagram.world;
    const bool is_first_person = get_first_person_viewer(frame).has_value();
    if (pointed_tile_ && !viewport.pointer.is_held) {
        viewport.draw_tile_outline({pointed_tile_->x, pointed_tile_->z}, theme.text.with_opacity(0.45F));
    }
    if (!is_first_person) draw_route(frame, viewport, *game.steps);

    const int next_index = get_view(frame).game.position.step_count;
    const StepSummary* next_step = next_index < std::ssize(*game.steps) ? &(*game.steps)[next_index] : nullptr;
    std::optional<Tile> focus_tile;
    if (next_step != nullptr && next_step->tile) {
        focus_tile = next_step->tile;
        viewport.draw_tile_outline({focus_tile->x, focus_tile->z}, theme.get_color(Hue::orange));
        if (!is_first_person) {
            viewport.add_label(get_surface_position(world, *focus_tile),
                               format_text("{}: {}", next_index + 1, get_action_name(next_step->action)),
                               theme.get_color(Hue::orange), 10, LabelPriority::high);
        }
    } else if (const std::optional<Slot> player = world.get_player_slot()) {
        focus_tile = world[*player].tile;
    }
    if (std::exchange(revealed_tile_, focus_tile) != focus_tile && focus_tile) {
        viewport.reveal_point = get_surface_position(world, *focus_tile);
    }
    draw_status(frame, viewport, game);
}

void GameControls::show_action_buttons(FrameContext& frame) {
    Ui& ui = frame.ui;
    const sentinel::GameResults& game = *get_diagram(frame).game;
    if (game.is_over) {
        const std::optional<sentinel::LandscapeNumber> next = game.next_landscape;
        if (next && show_button(ui, "Go on to landscape " + next->format_digits(), {.emphasis = Emphasis::primary})) {
            frame.open_scene(create_next_scene(get_view(frame), next));
        }
        if (show_button(ui, "Back to the start")) change_view(frame, sentinel::SeekGameStep{0});
        return;
    }
    const int next_index = get_view(frame).game.position.step_count;
    for (const ActionDescriptor& descriptor : action_descriptors) {
        const bool is_next =
            next_index < std::ssize(*game.steps) && (*game.steps)[next_index].action == descriptor.action;
        const ButtonStyle style{.emphasis = is_next ? Emphasis::primary : Emphasis::normal,
                                .tooltip = descriptor.tooltip};
        if (show_button(ui, descriptor.label, style)) perform_action(frame, descriptor.action, std::nullopt);
    }
}

}  // namespace leptoscope::web::sentinel_view
