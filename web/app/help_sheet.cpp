#include <array>
#include <vector>

#include "web/app/sheets.hpp"
#include "web/ui/buttons.hpp"
#include "web/ui/text_widgets.hpp"

namespace leptoscope::web {
namespace {

struct HelpEntry {
    std::string_view term;
    std::string_view definition;
};

constexpr HelpEntry westwood_terms[] = {
    {"TS, RA2, YR", "Tiberian Sun, Red Alert 2, Yuri's Revenge"},
    {"Cell", "One square of the map"},
    {"Lepton", "The unit of length: 256 to a cell"},
    {"Level", "A step in height, of 104 leptons. A cliff is four"},
    {"Range", "In cells, as a rules file gives it"},
    {"Facing", "65536 to a turn, clockwise from north"},
};

constexpr HelpEntry sentinel_terms[] = {
    {"Robot", "The player, who can build only on tiles that it can see"},
    {"Boulder", "Lifts a robot by half a level"},
    {"Gaze", "The ray through the sights, which hits a tile or misses"},
    {"Watcher", "The Sentinel or a sentry. It turns, and drains a robot that it sees"},
    {"Tower", "The Sentinel stands on it. The aim of the game is to see its top"},
};

constexpr HelpEntry pointer_bindings[] = {
    {"Drag an object or a handle", "Move or turn it"},
    {"Drag the ground", "Pan or orbit"},
    {"Right or Shift drag, two fingers", "Pan"},
    {"Wheel, pinch", "Zoom"},
};

constexpr HelpEntry key_bindings[] = {
    {"Tab", "Next control, or the world"},
    {"1, 2, 3 …", "Choose a tool"},
    {"Arrows", "Move the cursor"},
    {"Enter", "Use the tool at the cursor"},
    {"Shift + arrows", "Move the selection"},
    {"[ and ]", "Turn it"},
    {"Page Up, Page Down", "Raise or lower it"},
    {"Delete", "Remove it"},
    {"Space", "Play or pause"},
    {"W A S D", "Pan"},
    {"Q and E", "Orbit"},
    {"+ and -", "Zoom"},
    {"F", "Fit to view"},
    {"Ctrl or Cmd + Z", "Undo; with Shift, redo"},
    {"Ctrl or Cmd + C", "Copy the link"},
    {"Ctrl or Cmd + V", "Open a link"},
    {"Esc", "Close, or clear the selection"},
    {"?", "Help"},
};

void show_entries(Ui& ui, std::string_view title, HelpEntry header, std::span<const HelpEntry> entries) {
    if (entries.empty() || !show_section_header(ui, title)) return;
    Table table{.header = {std::string(header.term), std::string(header.definition)}};
    std::string accessible_text;
    for (const auto& [term, definition] : entries) {
        table.rows.push_back({std::string(term), std::string(definition)});
        accessible_text += format_text("{}: {}. ", term, definition);
    }
    add_screen_reader_text(ui, accessible_text);
    show_table(ui, table);
}

}  // namespace

void show_help_sheet(FrameContext& frame, const WorldView& world) {
    Ui& ui = frame.ui;
    show_paragraph(ui,
                   "Every number on screen is the number that the game computes. Open “Calculation” under any answer "
                   "to see each step.");
    show_link_button(ui, "Read the manual", "docs/", {.emphasis = Emphasis::primary});
    if (show_button(ui, "Answers as text")) ui.get_host().show_readouts();
    show_link_button(ui, "Licences", "notices.txt");

    std::vector<HelpEntry> world_keys;
    for (const KeyBinding& binding : world.get_key_bindings(frame)) {
        world_keys.push_back({binding.key, binding.description});
    }
    show_entries(ui, "Game keys", {"Key", "Action"}, world_keys);
    const bool is_westwood = get_engine(frame.get_scene()) == Engine::westwood;
    show_entries(ui, "Terms", {"Term", "Meaning"},
                 is_westwood ? std::span<const HelpEntry>(westwood_terms) : sentinel_terms);
    show_entries(ui, "Mouse and touch", {"Gesture", "Action"}, pointer_bindings);
    show_entries(ui, "Keyboard", {"Key", "Action"}, key_bindings);
    if (!show_section_header(ui, "Tools")) return;
    for (int key = 1; const Tool& tool : world.get_tools()) {
        show_readout_fields(
            ui, std::array{ReadoutField{std::string(tool.name), std::to_string(key++), std::string(tool.hint)}});
    }
}

}  // namespace leptoscope::web
