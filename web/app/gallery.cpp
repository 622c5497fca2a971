#include "web/app/gallery.hpp"

#include <algorithm>
#include <cmath>

#include "web/app/panel_header.hpp"
#include "web/app/viewport_controller.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/fonts.hpp"
#include "web/ui/icons.hpp"
#include "web/ui/imgui_support.hpp"
#include "web/ui/text_widgets.hpp"
#include "web/viewport/inset_view.hpp"

namespace leptoscope::web {
namespace {

constexpr float card_padding = 6;
constexpr float card_spacing = 4;
constexpr int thumbnails_per_frame = 3;
constexpr int text_line_count = 4;

std::string_view get_world_name(Engine engine) { return engine == Engine::westwood ? "Westwood" : "The Sentinel"; }

/// At most `max_line_count` lines, the last of which is truncated.
std::string clamp_lines(std::string_view text, Font font, float width, int max_line_count) {
    std::string lines = wrap_text(text, font, width);
    std::size_t last_line_start = 0;
    for (int line = 1; line < max_line_count; ++line) {
        const std::size_t line_end = lines.find('\n', last_line_start);
        if (line_end == std::string::npos) return lines;
        last_line_start = line_end + 1;
    }
    std::string last_line = lines.substr(last_line_start);
    std::ranges::replace(last_line, '\n', ' ');
    return lines.substr(0, last_line_start) + truncate_text(last_line, font, width);
}

}  // namespace

Gallery::Gallery() {
    for (const ExampleEntry& example : list_examples()) {
        Result<Scene> scene = create_example_scene(example.name);
        if (!scene) continue;
        std::string search_text =
            convert_to_lowercase(format_text("{} {} {} {} {}", example.title, example.group, get_caption(*scene),
                                             get_world_name(example.engine), example.name));
        cards_.push_back({example, std::move(*scene), std::move(search_text), nullptr});
    }
}

bool Gallery::matches_query(const Card& card) const {
    const std::string query = convert_to_lowercase(query_);
    for (std::string_view rest = query; !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find(' '));
        if (!card.search_text.contains(word)) return false;
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    }
    return true;
}

bool Gallery::show(FrameContext& frame, Rect box) {
    Ui& ui = frame.ui;
    const bool is_new = std::exchange(is_new_, false);
    if (is_new) {
        // The current world's examples come first.
        std::ranges::rotate(cards_, std::ranges::find(cards_, get_engine(frame.get_scene()),
                                                      [](const Card& card) { return card.example.engine; }));
    }
    begin_panel_header(ui, "Sheet title", box, "Examples");
    const float search_width = std::min(ui.get_remaining_width() - ui.get_control_height() - item_spacing, 320.0F);
    const SearchEvent search = show_search_field(ui, "Search the examples", query_, "Search", search_width);
    // Focusing the field would raise an on-screen keyboard over the cards.
    if (is_new && !ui.display.is_touch) ui.focus_last_control();
    if (search.query) {
        query_ = *search.query;
        ui.get_host().scroll_to_top("Examples");
    }
    const bool is_closed = end_panel_header(ui, is_new && ui.display.is_touch);
    if (search.is_submitted) {
        const auto first_match = std::ranges::find_if(cards_, [&](const Card& card) { return matches_query(card); });
        if (first_match != cards_.end()) frame.open_scene(first_match->scene);
    }

    ui.begin_region("Examples", box, {.padding = {10, 0}, .is_scrollable = true, .spacing = card_spacing});
    show_cards(frame);
    ui.allocate_row(item_spacing);
    ui.end_region();
    return !is_closed;
}

void Gallery::show_cards(FrameContext& frame) {
    Ui& ui = frame.ui;
    const float column_count = std::max(std::floor(ui.get_width() / 236), 2.0F);
    const float width = std::floor((ui.get_width() + card_spacing) / column_count - card_spacing - 2 * card_padding);
    thumbnail_budget_ = thumbnails_per_frame;
    const ExampleEntry* previous = nullptr;
    for (Card& card : cards_) {
        if (!matches_query(card)) {
            card.thumbnail.reset();
            continue;
        }
        const ExampleEntry& example = card.example;
        if (previous == nullptr || previous->engine != example.engine) {
            draw_text(ui.allocate_row(32).inset({card_padding, 2}).at(bottom_left), get_world_name(example.engine),
                      {ui.get_theme().text, headline_font, bottom_left});
            add_screen_reader_text(ui, get_world_name(example.engine));
        }
        previous = &example;
        show_card(frame, card, {width, std::round(width * 0.56F)});
    }
    if (previous == nullptr) {
        const std::string message = format_text("No example matches “{}”.", query_);
        ui.add_spacing(16);
        show_paragraph(ui, message, ui.get_theme().muted_text);
        add_screen_reader_text(ui, message);
    }
}

void Gallery::show_card(FrameContext& frame, Card& card, vec2 thumbnail_size) {
    Ui& ui = frame.ui;
    const Theme& theme = ui.get_theme();
    const std::string& caption = get_caption(card.scene);
    const float line_height = compute_line_height(small_font);
    const vec2 size = thumbnail_size + 2 * card_padding + vec2{0, 8 + text_line_count * line_height};
    const WidgetState widget =
        ui.register_control(ui.allocate_rect(size), {.label = std::string(card.example.title), .description = caption});
    StyleScope scope;
    scope.set(ImGuiCol_ButtonHovered, theme.control).set(ImGuiCol_ButtonActive, theme.control);
    if (ImGui::Button(widget.id_suffix.c_str(), to_imgui(size))) frame.open_scene(card.scene);
    scope.restore();
    if (!is_rect_visible(widget.box)) return card.thumbnail.reset();

    Rect content = widget.box.inset({card_padding, card_padding});
    const Rect thumbnail_box = content.cut_top(thumbnail_size.y);
    draw_thumbnail(frame, card, thumbnail_box);
    draw_rect(thumbnail_box, theme.border, 0);
    draw_label(thumbnail_box.min + 4.0F, truncate_text(card.example.group, small_font, content.width() - 20),
               theme.panel.with_opacity(0.9F), {theme.muted_text, small_font});

    constexpr Font title_font{13, true};
    content.cut_top(5);
    const std::string title = clamp_lines(card.example.title, title_font, content.width(), 2);
    draw_text(content.cut_top(measure_text(title, title_font).y + 1).min, title, {theme.text, title_font});
    const int line_count = text_line_count - (title.contains('\n') ? 2 : 1);
    draw_text(content.min, clamp_lines(caption, small_font, content.width(), line_count),
              {theme.muted_text, small_font});
}

void Gallery::draw_thumbnail(FrameContext& frame, Card& card, Rect box) {
    fill_rect(box, frame.ui.get_theme().background, 0);
    if (!card.thumbnail) {
        if (thumbnail_budget_-- <= 0) return frame.request_redraw();
        card.thumbnail = std::make_unique<Thumbnail>();
        card.thumbnail->workspace.reset_to_scene(card.scene);
        card.thumbnail->world = card.example.engine == Engine::westwood ? make_westwood_view() : make_sentinel_view();
    }
    FrameContext example_frame(frame.ui, card.thumbnail->workspace);
    example_frame.is_embedded = true;
    const ClipScope clip(box);
    // The annotations are drawn while the render list is filled, and must lie over it.
    const std::shared_ptr<RenderList> render_list = reserve_inset_view(frame.ui, box);
    *render_list = draw_static_view(example_frame, *card.thumbnail->world, box).render_list;
}

}  // namespace leptoscope::web
