#include "web/app/banners.hpp"

#include <algorithm>
#include <array>

#include "core/scene/examples.hpp"
#include "web/ui/buttons.hpp"
#include "web/ui/icons.hpp"
#include "web/ui/text_widgets.hpp"

namespace leptoscope::web {
namespace {

constexpr std::string_view caption_region = "Caption";
constexpr std::string_view welcome_region = "Welcome";
constexpr ButtonStyle close_style{.icon = icons::close, .is_icon_only = true, .emphasis = Emphasis::quiet};

struct WelcomeText {
    std::string_view title;
    /// While this readout and an overlay are shown, the default scene's hint applies, and follows `hint_prefix`.
    std::string_view readout_id;
    std::string_view hint_prefix;
    std::string_view general_text;
};

/// Indexed by `Engine`.
constexpr std::array<WelcomeText, 2> welcome_texts{{
    {"Exact weapon ranges in Tiberian Sun (TS), Red Alert 2 (RA2) and Yuri's Revenge (YR)", "range",
     "The dashed circle is the range that the rules give. ", "Click an attacker, then its target, and drag either."},
    {"Exact lines of sight and winning routes in The Sentinel (1986)", "sight", "",
     "Ask what can be seen, play the game, or plan a route."},
}};

bool is_compact(const Ui& ui, Rect box) { return box.width() < 520 || ui.display.size.y < 420; }

void begin_banner(Ui& ui, std::string_view name, Rect box) {
    ui.begin_region(name, box, {.padding = {12, is_compact(ui, box) ? 4 : 7}, .is_scrollable = true});
    fill_rect(box, ui.get_theme().accent_background, 0);
}

}  // namespace

float compute_caption_height(const FrameContext& frame) {
    return get_caption(frame.get_scene()).empty() ? 0 : std::max(frame.ui.get_content_size(caption_region).y, 1.0F);
}

void show_caption(FrameContext& frame, Rect box) {
    const std::string& caption = get_caption(frame.get_scene());
    if (caption.empty()) return;
    Ui& ui = frame.ui;
    begin_banner(ui, caption_region, box);
    add_screen_reader_text(ui, caption);

    const Font font = is_compact(ui, box) ? small_font : body_font;
    const float button_size = frame.is_embedded ? 0 : ui.get_control_height();
    const float wrap_width = ui.get_width() - button_size - item_spacing;
    const Rect text_box =
        ui.allocate_rect({wrap_width, std::max(measure_text(caption, font, wrap_width).y, button_size)});
    draw_text(text_box.at(middle_left), caption, {ui.get_theme().text, font, middle_left, wrap_width});
    if (!frame.is_embedded && show_button(ui, "Remove caption", close_style)) frame.queue_edit(SetCaption{});
    ui.end_region();
}

float compute_welcome_height(const Ui& ui) { return std::max(ui.get_content_size(welcome_region).y, 1.0F); }

WelcomeEvents show_welcome(FrameContext& frame, Rect box) {
    Ui& ui = frame.ui;
    const Engine engine = get_engine(frame.get_scene());
    const WelcomeText& welcome = welcome_texts[std::to_underlying(engine)];
    const bool is_small = box.width() < 900 || is_compact(ui, box);
    const std::vector<Readout>& readouts = frame.get_results().readouts;
    const std::string hint = format_text("{}{}", welcome.hint_prefix, get_default_hint(engine));
    const bool is_hint_relevant =
        frame.get_results().overlay && std::ranges::contains(readouts, welcome.readout_id, &Readout::id);
    const std::string_view body = is_hint_relevant ? hint : welcome.general_text;
    begin_banner(ui, welcome_region, box);
    add_screen_reader_text(ui, format_text("{}. {}", welcome.title, body));

    const std::string_view mod_label = "Open a mod";
    const std::string_view route_label = "Plan a Sentinel route";
    const ButtonStyle mod_style{.icon = is_small ? Icon{} : icons::files,
                                .emphasis = Emphasis::primary,
                                .tooltip = "Choose your game's directory. Nothing is uploaded."};
    const ButtonStyle route_style{.icon = is_small ? Icon{} : icons::route,
                                  .emphasis = Emphasis::primary,
                                  .tooltip = "Find a way to win a landscape"};
    const float buttons_width = compute_button_size(ui, mod_label, mod_style).x +
                                compute_button_size(ui, route_label, route_style).x + ui.get_control_height() +
                                3 * item_spacing;
    const float wrap_width = box.width() < 560 ? ui.get_width() : ui.get_width() - buttons_width;
    const Font title_font = is_small ? small_bold_font : bold_font;
    const Font text_font = is_small ? small_font : body_font;
    const float title_height = measure_text(welcome.title, title_font, wrap_width).y;
    // The hint is the longer text, so the height does not change with the query. A phone in landscape omits both.
    const float body_height = ui.display.size.y < 420 ? 0 : measure_text(hint, text_font, wrap_width).y;
    const Rect text_box = ui.allocate_rect({wrap_width, title_height + body_height});
    draw_text(text_box.min, welcome.title, {ui.get_theme().text, title_font, top_left, wrap_width});
    if (body_height > 0) {
        draw_text(text_box.min + vec2{0, title_height}, body, {ui.get_theme().text, text_font, top_left, wrap_width});
    }

    WelcomeEvents events;
    if (show_button(ui, mod_label, mod_style)) events.action_engine = Engine::westwood;
    if (show_button(ui, route_label, route_style)) events.action_engine = Engine::sentinel;
    ui.align_right(ui.get_control_height());
    events.is_dismissed = show_button(ui, "Hide the introduction", close_style);
    ui.end_region();
    return events;
}

}  // namespace leptoscope::web
