#include "web/app/inspector.hpp"

#include "web/ui/buttons.hpp"
#include "web/ui/text_widgets.hpp"

namespace leptoscope::web {
namespace {

void show_tables(Ui& ui, std::span<const Table> tables) {
    for (const Table& table : tables) {
        show_heading(ui, table.title);
        show_table(ui, table);
    }
}

void show_playback(FrameContext& frame, WorldView& world) {
    if (frame.get_results().plot && frame.get_results().plot->playhead) world.show_playback_controls(frame);
}

}  // namespace

void show_readout(FrameContext& frame, WorldView& world, const Readout& readout, bool is_primary) {
    constexpr std::size_t max_headline_length = 110;
    Ui& ui = frame.ui;
    show_paragraph(ui, readout.answer, ui.get_theme().get_color(readout.status),
                   readout.answer.size() > max_headline_length ? bold_font : headline_font);
    ui.add_spacing(2);
    if (is_primary && !frame.is_wide_layout) show_playback(frame, world);
    ui.begin_row();
    world.show_readout_controls(frame, readout.id);
    if (is_primary && !frame.is_wide_layout && !frame.is_embedded) world.show_query_controls(frame);
    show_readout_fields(ui, readout.fields);
    show_tables(ui, readout.tables);
    if (readout.calculation.empty() && readout.calculation_tables.empty()) return;
    if (show_tree_node(ui, "Calculation", format_text("Calculation: {}", readout.title))) {
        show_readout_fields(ui, readout.calculation);
        show_tables(ui, readout.calculation_tables);
    }
}

void show_inspector(FrameContext& frame, WorldView& world) {
    const std::span readouts = frame.get_results().readouts;
    const auto show_section = [&](const Readout& readout) {
        if (!show_section_header(frame.ui, readout.title)) return;
        show_readout(frame, world, readout, &readout == readouts.data());
    };
    if (!readouts.empty()) show_section(readouts.front());
    world.show_panels(frame);
    for (const Readout& readout : readouts.subspan(readouts.empty() ? 0 : 1)) show_section(readout);
}

std::optional<PlotPointer> show_plot_panel(FrameContext& frame, WorldView& world) {
    const std::optional<Plot>& plot = frame.get_results().plot;
    if (!plot) {
        const Rect box = frame.ui.allocate_row(frame.ui.get_remaining_height());
        draw_text(box.center(), "Select an object to see its plot.",
                  {frame.ui.get_theme().muted_text, body_font, middle_center, box.width()});
        return std::nullopt;
    }
    show_playback(frame, world);
    return show_plot(frame.ui, *plot, 70);
}

}  // namespace leptoscope::web
