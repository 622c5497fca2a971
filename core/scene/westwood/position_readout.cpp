#include "core/scene/westwood/formatting.hpp"
#include "core/scene/westwood/query_context.hpp"
#include "core/scene/westwood/readouts.hpp"
#include "core/westwood/projection.hpp"

namespace leptoscope::westwood {
namespace {

std::string format_pixel(Pixel pixel) { return format_text("{}, {}", pixel.x, pixel.y); }

std::vector<ReadoutField> explain_height(Game game, const Placement& placement, const Combatant& combatant) {
    const Pixel pixel = project_position(game, combatant.centre);
    const Projection projection = get_projection(game);
    return {
        {"Z", format_text("{}", combatant.centre.z),
         format_text("Ground {}, deck {} and altitude {}. A level is 104.", combatant.ground_z,
                     combatant.on_deck ? deck_height : 0, placement.altitude.value)},
        {"Airborne", combatant.is_airborne ? "Yes" : "No",
         game == Game::yr ? "From altitude 208." : "From altitude 208, assumed from YR."},
        {"Screen pixel", format_pixel(pixel),
         format_text("With tiles of {} × {}, before the camera's offset.", projection.tile_width,
                     projection.tile_height)},
        {"Back from the screen", format_position(unproject_pixel(game, pixel)), "The inverse always lands on Z = 0."}};
}

}  // namespace

Readout build_position_readout(const QueryContext& context) {
    const Scene& scene = context.scene;
    const Document& document = scene.document;
    const Object& object = *scene.get_active_object();
    const Position position = object.placement.get_position();
    const Cell cell = convert_to_cell(position);
    const Ground ground = document.terrain.at(cell);
    const Position centre = get_cell_centre(cell);
    Readout readout{"position", "Position: " + format_label(object), "In cell " + format_cell(cell)};
    readout.fields.push_back({"Ground", format_ground(ground)});
    readout.calculation = {
        {"Cell", format_cell(cell),
         format_text("{} / 256 and {} / 256, rounded toward zero. Cell 0 spans -255 to 255.", position.x, position.y)},
        {"That cell's centre", format_text("{}, {}", centre.x, centre.y),
         format_text("256 × cell + 128, which lies in cell {}.", format_cell(convert_to_cell(centre)))}};
    if (!ground.is_known()) return readout;

    const Combatant combatant = place_combatant(object.placement, document.terrain);
    readout.fields.push_back({"Leptons", format_position(combatant.centre),
                              object.placement.foundation ? "The middle of the foundation." : ""});
    readout.fields.push_back({"Screen pixel", format_pixel(project_position(document.game, combatant.centre))});
    for (ReadoutField& step : explain_height(document.game, object.placement, combatant))
        readout.calculation.push_back(std::move(step));
    return readout;
}

std::string describe_position(const Document& document, Position position) {
    const Ground ground = document.terrain.get_ground_under(position);
    std::string cell = format_text("Cell {}, {}", format_cell(convert_to_cell(position)), format_ground(ground));
    if (!ground.is_known()) return cell;
    const Position surface = create_combatant(ground, position, {}, true).centre;
    return format_text("{} · leptons {} · pixel {}", cell, format_position(surface),
                       format_pixel(project_position(document.game, surface)));
}

}  // namespace leptoscope::westwood
