#include "core/scene/sentinel/route_table.hpp"

#include <algorithm>
#include <utility>

#include "core/scene/sentinel/formatting.hpp"
#include "core/scene/sentinel/game/descriptions.hpp"
#include "core/scene/sentinel/game/position.hpp"
#include "core/scene/sentinel/game/route_analysis.hpp"
#include "core/scene/sentinel/object_readouts.hpp"
#include "core/scene/sentinel/platforms.hpp"
#include "core/sentinel/game/route_table.hpp"

namespace leptoscope::sentinel {

bool is_route_table(std::string_view content) {
    // Dropping the bytes outside ASCII removes any byte order mark, and the zeros of UTF-16.
    constexpr std::size_t max_header_bytes = 16384;
    std::string header(content.substr(0, max_header_bytes));
    std::erase_if(header, [](char byte) { return byte == 0 || static_cast<unsigned char>(byte) > 127; });
    std::string_view text = header;
    text = trim_whitespace(text);
    while (text.starts_with('#'))
        text = trim_whitespace(text.substr(std::min(text.find_first_of("\r\n"), text.size())));
    const std::size_t line_end = text.find_first_of("\r\n");
    if (line_end == std::string_view::npos) return false;
    // A spreadsheet pads the line with empty cells, and may quote the number.
    std::string line(text.substr(0, line_end));
    std::erase_if(line, [](char character) { return std::string_view(",;\"").contains(character); });
    return LandscapeNumber::parse(line).has_value();
}

Result<Scene> create_route_scene(std::string_view text) {
    Result<RouteTable> table = parse_route_table(text);
    if (!table) return std::unexpected(table.error());
    Scene scene = create_initial_scene(table->landscape);
    if (Result<> result = set_game_steps(scene, std::move(table->steps), {}); !result) {
        return std::unexpected(result.error());
    }
    for (const int pace : {human_pace, machine_pace, mouse_pace}) {
        scene.view.game.pace = pace;
        if (!replay_route(create_game(scene.document), scene.document.steps, pace).first_early_step) break;
    }
    return scene;
}

Result<std::string> export_route_table(const Document& document) {
    if (document.steps.empty()) return make_error("The game has no steps to export.");
    if (!document.landscape || is_world_edited(document)) {
        return make_error("A route table names only a landscape, and this one is edited. Share the scene instead.");
    }
    return format_route_table({*document.landscape, document.steps});
}

RouteSheet build_route_sheet(const Scene& scene, const Preferences& preferences) {
    const Document& document = scene.document;
    const RouteInput input{document.world, document.landscape, document.steps, scene.view.game.pace};
    RouteSheet sheet{.title = format_text("The Sentinel: {}", get_title(scene)),
                     .paragraphs = {build_route_readout(input, analyze_route(input)).answer,
                                    build_landscape_readout(document, get_preferred_platform(preferences)).answer,
                                    "The clock starts at the first action. Act at the time given, and not before."},
                     .table = {"Steps", {"Step", "Time", "Turn", "Action", "Energy after", "Time to spare"}},
                     .pictures = {}};
    Game game = create_game(document);
    for (const StepGuide& guide : build_route_guide(game, document.steps, input.pace)) {
        const RouteStep& step = guide.step;
        const std::string turn = guide.is_aim_kept       ? "same aim"
                                 : is_aimed(step.action) ? describe_view_change(guide.outcome.view_change)
                                                         : "";
        const std::string action = capitalize_text(describe_action(step.action, guide.outcome.tile, guide.target_kind));
        sheet.table.rows.push_back({format_text("{}", sheet.table.rows.size() + 1), format_clock(step.frame), turn,
                                    action, format_text("{}", guide.energy), format_spare_time(guide)});
        sheet.pictures.push_back(guide.is_aim_kept ? std::nullopt : create_aim_picture(game, guide));
        game.apply_step(step);
    }
    return sheet;
}

}  // namespace leptoscope::sentinel
