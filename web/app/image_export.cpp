#include "web/app/image_export.hpp"

#include "web/app/viewport_controller.hpp"
#include "web/ui/text_widgets.hpp"
#include "web/viewport/overlay_view.hpp"

namespace leptoscope::web {

RenderList draw_export_image(FrameContext& frame, WorldView& world) {
    constexpr vec2 padding{16, 10};
    Ui& ui = frame.ui;
    const Theme& theme = ui.get_theme();
    const std::vector<Readout>& readouts = frame.get_results().readouts;
    const Readout readout = readouts.empty() ? Readout{} : readouts.front();
    const std::string subtitle = format_text("{} · {} · Leptoscope", readout.title, get_title(frame.get_scene()));

    Rect box{{}, ui.display.size};
    const float wrap_width = box.width() - 2 * padding.x;
    const Font answer_font{box.width() < 600 ? 16.0F : 20.0F, true};
    const float header_height = measure_text(readout.answer, answer_font, wrap_width).y + item_spacing +
                                measure_text(subtitle, small_font, wrap_width).y + 2 * padding.y;
    ui.begin_region("Image header", box.cut_top(header_height), {.padding = padding});
    show_paragraph(ui, readout.answer, theme.get_color(readout.status), answer_font);
    show_note(ui, subtitle);
    ui.end_region();

    ui.begin_region("Image", box, {.padding = {}, .is_transparent = true});
    Viewport viewport = draw_static_view(frame, world, box);
    viewport.occupied_rects.push_back(draw_legend(viewport, box.inset({8, 8}), theme));
    viewport.draw_labels();
    ui.end_region();
    return std::move(viewport.render_list);
}

}  // namespace leptoscope::web
