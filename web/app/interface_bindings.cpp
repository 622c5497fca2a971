// `Playground` for the page's TypeScript, where web/page/interface-bindings.d.ts gives the types.
#include <emscripten/bind.h>

#include "core/scene/formats/results_json.hpp"
#include "web/app/playground.hpp"
#include "web/ui/fonts.hpp"

namespace leptoscope::web {
namespace {

using emscripten::val;

Playground* create_playground(val host, bool is_embedded) { return new Playground(Host(std::move(host)), is_embedded); }
Session* get_session(Playground& playground) { return &playground.get_session(); }

bool has_context(Playground& playground) { return playground.get_window().is_open(); }
void handle_context_lost(Playground& playground) { playground.get_window().handle_context_lost(); }
void handle_context_restored(Playground& playground) { playground.get_window().handle_context_restored(); }

void set_display(Playground& playground, const val& display) {
    playground.get_ui().display = {
        .size = glm::max(vec2{display["width"].as<float>(), display["height"].as<float>()}, 1.0F),
        .framebuffer_size = glm::max(ivec2{display["pixelWidth"].as<int>(), display["pixelHeight"].as<int>()}, 1),
        .is_dark = display["isDark"].as<bool>(),
        .is_touch = display["isTouch"].as<bool>(),
    };
}

void handle_pointer_event(Playground& playground, int phase, int id, float x, float y, bool is_touch, int button_mask,
                          bool is_shift_down) {
    playground.handle_pointer_event(
        {static_cast<PointerPhase>(phase), id, {x, y}, is_touch, button_mask, is_shift_down});
}

bool is_dragging_object(Playground& playground) {
    // The first-person view captures every press, to look around.
    const ViewportController& viewport = playground.get_shell().get_viewport();
    return viewport.has_captured_pointer() &&
           viewport.get_render_list().projection.get_kind() != Projection::Kind::first_person;
}

void zoom_at(Playground& playground, float factor, float x, float y) {
    playground.get_shell().get_viewport().zoom(factor, vec2{x, y});
}

bool handle_key(Playground& playground, const std::string& key, bool is_shift_down, bool is_command_down,
                bool is_in_viewport) {
    return playground.get_shell().handle_key(key, is_shift_down, is_command_down, is_in_viewport);
}

void queue_control_event(Playground& playground, ControlId id, int type, std::string text, int number) {
    playground.get_ui().queue_control_event({id, static_cast<ControlEventType>(type), std::move(text), number});
}

void set_scroll_offset(Playground& playground, ControlId id, float x, float y) {
    playground.get_ui().set_scroll_offset(id, {x, y});
}

void open_share_sheet(Playground& playground) { playground.get_shell().open_sheet(Sheet::share); }
void open_files_sheet(Playground& playground) { playground.get_shell().open_sheet(Sheet::files); }
void set_image_export(Playground& playground, bool is_enabled) { playground.get_shell().set_image_export(is_enabled); }

val locate_point(Playground& playground, float x, float y, const val& height) {
    const auto position =
        playground.locate_point({x, y}, height.isNumber() ? std::optional(height.as<float>()) : std::nullopt);
    if (!position) return val::undefined();
    val object = val::object();
    object.set("x", position->x);
    object.set("y", position->y);
    return object;
}

std::string get_readouts_json(Playground& playground) {
    return format_json(playground.get_workspace().get_results().readouts);
}

std::string get_overlay_title(Playground& playground) {
    const auto& overlay = playground.get_workspace().get_results().overlay;
    return overlay ? overlay->title : "";
}

std::string get_overlay_table_json(Playground& playground) {
    const auto& overlay = playground.get_workspace().get_results().overlay;
    return overlay ? format_json(build_overlay_table(*overlay)) : "null";
}

val get_font_file(Playground& /*playground*/) {
    const std::span<const std::uint8_t> file = get_regular_font_file();
    return val(emscripten::typed_memory_view(file.size(), file.data())).call<val>("slice");
}

}  // namespace

EMSCRIPTEN_BINDINGS(playground) {
    emscripten::class_<Playground>("Playground")
        .constructor(&create_playground, emscripten::allow_raw_pointers())
        .function("getSession", &get_session, emscripten::allow_raw_pointers())
        .function("update", &Playground::update)
        .function("hasContext", &has_context)
        .function("handleContextLost", &handle_context_lost)
        .function("handleContextRestored", &handle_context_restored)
        .function("setDisplay", &set_display)
        .function("present", &Playground::present)
        .function("handlePointerEvent", &handle_pointer_event)
        .function("isDraggingObject", &is_dragging_object)
        .function("zoomAt", &zoom_at)
        .function("handleKey", &handle_key)
        .function("queueControlEvent", &queue_control_event)
        .function("setScrollOffset", &set_scroll_offset)
        .function("showShare", &open_share_sheet)
        .function("showFiles", &open_files_sheet)
        .function("setImageExport", &set_image_export)
        .function("locate", &locate_point)
        .function("readouts", &get_readouts_json)
        .function("getOverlayTitle", &get_overlay_title)
        .function("getOverlayTableJson", &get_overlay_table_json)
        .function("getFontFile", &get_font_file);
}

}  // namespace leptoscope::web
