#include "web/app/share_sheet.hpp"

#include "core/scene/formats/snippets.hpp"
#include "web/app/files_sheet.hpp"
#include "web/ui/fields.hpp"
#include "web/ui/text_widgets.hpp"

namespace leptoscope::web {
namespace {

struct SnippetFormat {
    const char* label;
    const char* usage;
    std::string (*format_snippet)(std::string_view title, std::string_view base_url, std::string_view fragment);
};

constexpr SnippetFormat snippet_formats[] = {
    {"Markdown", "Discord, GitHub, Reddit", format_markdown_snippet},
    {"BBCode", "forums", format_bbcode_snippet},
    {"Wiki link", "MediaWiki", format_wiki_snippet},
    {"Embed code", "your own page", format_iframe_snippet},
};

/// `content` is shown as well as copied, since a browser may deny the clipboard.
void show_copyable_field(Ui& ui, const std::string& label, std::string_view usage, const std::string& content) {
    ui.begin_row();
    ui.add_spacing(item_spacing);
    const std::string button_label = format_text("Copy {}", label);
    const vec2 button_size = compute_button_size(ui, button_label);
    Rect row = ui.allocate_row(button_size.y);
    if (show_button_at(ui, row.cut_left(button_size.x), button_label)) ui.get_host().copy_to_clipboard(label, content);
    draw_truncated_text(row, usage, {ui.get_theme().muted_text, small_font, middle_right});
    show_text_field(ui, label, content, {.mode = TextInputMode::read_only, .hides_label = true});
}

void show_embed_fields(FrameContext& frame) {
    Ui& ui = frame.ui;
    const Scene& scene = frame.get_scene();
    if (auto caption = show_text_field(ui, "Caption", get_caption(scene), {.placeholder = "What to notice"})) {
        frame.queue_edit(SetCaption{std::move(*caption)});
    }
    const auto* westwood_scene = std::get_if<westwood::Scene>(&scene);
    Choices titles{"The first answer"};
    Choices ids{""};
    std::size_t pinned_index = 0;
    for (const Readout& readout : frame.get_results().readouts) {
        if (westwood_scene != nullptr && !westwood::is_readout_in_link(*westwood_scene, readout.id)) continue;
        if (readout.id == get_view_settings(scene).pinned_readout_id) pinned_index = titles.size();
        titles.emplace_back(readout.title);
        ids.emplace_back(readout.id);
    }
    if (const auto index = show_dropdown(ui, "Pinned answer", titles, pinned_index)) {
        frame.apply_view_command(PinReadout{std::string(ids[*index])});
    }
    show_note(ui, "An embed shows the caption and the pinned answer beside the scene.");
}

}  // namespace

const Result<Link>& ShareSheet::get_link(const Scene& scene) {
    return link_.get_or_compute({scene, link_content_}, [&] { return write_link(scene, link_content_); });
}

void ShareSheet::copy_link(const FrameContext& frame) {
    const Result<Link>& link = get_link(frame.get_scene());
    if (!link) return frame.show_error(link.error());
    frame.ui.get_host().copy_to_clipboard("Link", frame.ui.get_host().get_base_url() + link->fragment);
}

void ShareSheet::show(FrameContext& frame) {
    Ui& ui = frame.ui;
    const Result<Link>& link = get_link(frame.get_scene());
    const std::string base_url = ui.get_host().get_base_url();
    const std::string warning = link ? format_link_warning(*link, base_url) : link.error().reason;
    if (!warning.empty()) {
        show_paragraph(ui, warning, ui.get_theme().unsure);
        add_screen_reader_text(ui, warning);
    }
    if (const auto* scene = std::get_if<westwood::Scene>(&frame.get_scene()); scene && scene->imported.get_map()) {
        using enum westwood::LinkContent;
        if (const auto is_checked = show_checkbox(ui, "Include nearby objects", link_content_ == nearby_objects)) {
            link_content_ = *is_checked ? nearby_objects : answer;
            frame.request_redraw();
        }
    }
    if (!warning.empty()) show_save_scene_button(frame);
    if (!link) return;

    const std::string url = base_url + link->fragment;
    show_copyable_field(ui, "Link", format_count(std::ssize(url), "character"), url);
    const std::string title = get_title(frame.get_scene());
    for (const SnippetFormat& format : snippet_formats) {
        show_copyable_field(ui, format.label, format_text("For {}", format.usage),
                            format.format_snippet(title, base_url, link->fragment));
    }
    ui.add_spacing(item_spacing);
    if (show_section_header(ui, "For your readers")) show_embed_fields(frame);
}

}  // namespace leptoscope::web
