#include "web/app/embed.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "web/app/banners.hpp"
#include "web/app/inspector.hpp"
#include "web/ui/buttons.hpp"
#include "web/ui/text_widgets.hpp"

namespace leptoscope::web {
namespace {

void show_pinned_readout(FrameContext& frame, WorldView& world) {
    const std::vector<Readout>& readouts = frame.get_results().readouts;
    if (readouts.empty()) return;
    const auto pinned =
        std::ranges::find(readouts, get_view_settings(frame.get_scene()).pinned_readout_id, &Readout::id);
    const Readout& readout = pinned != readouts.end() ? *pinned : readouts.front();
    show_paragraph(frame.ui, readout.title, frame.ui.get_theme().muted_text, small_bold_font);
    show_readout(frame, world, readout, true);
}

std::optional<PlotPointer> show_optional_plot(FrameContext& frame, float min_height) {
    const std::optional<Plot>& plot = frame.get_results().plot;
    frame.ui.begin_row();
    return plot ? show_plot(frame.ui, *plot, min_height) : std::nullopt;
}

void show_actions(FrameContext& frame, Rect box, const Scene& initial_scene, const Result<Link>& link) {
    Ui& ui = frame.ui;
    ui.begin_region("Actions", box, {.padding = {12, 4}});
    if (show_button(ui, "Reset", {.is_enabled = frame.get_scene() != initial_scene})) frame.open_scene(initial_scene);
    if (link) {
        constexpr const char* label = "Open in playground";
        ui.align_right(compute_button_size(ui, label).x);
        show_link_button(ui, label, ui.get_host().get_base_url() + link->fragment, {.emphasis = Emphasis::primary});
    }
    ui.end_region();
}

}  // namespace

void Embed::show(FrameContext& frame, WorldView& world, ViewportController& viewport) {
    Ui& ui = frame.ui;
    frame.plot_pointer = std::exchange(plot_pointer_, std::nullopt);
    Rect remaining{{}, ui.display.size};
    const Rect caption_box =
        remaining.cut_top(std::min(compute_caption_height(frame), std::round(remaining.height() * 0.3F)));
    const bool is_side_by_side = remaining.width() >= 560;
    Rect inspector_box = is_side_by_side
                             ? remaining.cut_right(std::round(std::clamp(remaining.width() * 0.4F, 260.0F, 340.0F)))
                             : remaining.cut_bottom(std::round(remaining.height() * 0.42F));
    const Rect actions_box = inspector_box.cut_bottom(ui.get_control_height() + 8);
    inspector_box.cut_bottom(1);
    const bool is_plot_below = has_plot_ && is_side_by_side && remaining.height() >= 420;
    const Rect plot_box = remaining.cut_bottom(is_plot_below ? 140 : 0);

    show_caption(frame, caption_box);
    viewport.run_frame(frame, world, remaining, remaining);
    if (is_plot_below) {
        ui.begin_region("Plot", plot_box, {.padding = {12, 6}});
        plot_pointer_ = show_optional_plot(frame, 60);
        ui.end_region();
    }
    ui.begin_region("Inspector", inspector_box, {.padding = {12, 8}, .is_form = true, .is_scrollable = true});
    show_pinned_readout(frame, world);
    if (!is_plot_below && frame.get_results().plot && show_section_header(ui, "Plot")) {
        plot_pointer_ = show_optional_plot(frame, 120);
    }
    ui.end_region();
    frame.flush_edits();
    show_actions(frame, actions_box, initial_scene_,
                 link_.get_or_compute(frame.get_scene(), [&] { return write_link(frame.get_scene()); }));
    if (plot_pointer_ != frame.plot_pointer) frame.request_redraw();
}

}  // namespace leptoscope::web
