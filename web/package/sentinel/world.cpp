// A world as its corners' levels and a list of objects, each after whatever it stands on.
#include "core/sentinel/landscape.hpp"
#include "web/package/sentinel/values.hpp"

namespace leptoscope::package {

void read_value(const Input& input, LandscapeNumber& number) {
    const Result<LandscapeNumber> parsed = LandscapeNumber::parse(input.read_string());
    if (!parsed) return input.fail_range("must be from \"0000\" to \"DFFF\"");
    number = *parsed;
}

namespace {

Terrain read_terrain(const Input& input) {
    const auto levels = read_as<std::vector<std::uint8_t>>(input);
    CornerGrid grid{};
    if (levels.size() != sizeof grid)
        input.fail_range(format_text("must have {} numbers, one for each corner", sizeof grid));
    for (std::size_t index = 0; index < levels.size() && !input.has_failed(); ++index) {
        // Reading it again produces the error message.
        if (levels[index] < min_level || levels[index] > max_level) {
            input.get_element(index).read_integer(min_level, max_level);
        }
        grid[index / corners_per_side][index % corners_per_side] = levels[index];
    }
    return Terrain(grid);
}

void read_object(const Input& input, World& world) {
    input.reject_unknown_keys(std::array{"slot", "kind", "x", "z", "y", "facing", "turn", "delay"});
    Object new_object{.tile = read_as<Tile>(input)};
    new_object.kind = read_as<Kind>(input["kind"]);
    new_object.facing = read_as<std::optional<Facing>>(input["facing"]).value_or(Facing{});
    new_object.turn_timing.turn = read_as<std::optional<int>>(input["turn"]).value_or(new_object.turn_timing.turn);
    new_object.turn_timing.delay = read_as<std::optional<int>>(input["delay"]).value_or(new_object.turn_timing.delay);
    const auto y = read_as<std::optional<Height>>(input["y"]);

    const Slot free_slot = world.find_free_slot().value_or(Slot{});
    const Slot slot = read_as<std::optional<Slot>>(input["slot"]).value_or(free_slot);
    if (input.has_failed()) return;
    if (const Result<> insertion = world.insert_object(slot, new_object); !insertion) {
        input.fail_range(format_text("cannot be placed. {}", insertion.error().reason));
    } else if (y && *y != world[slot].y) {
        input["y"].fail_range(
            format_text("must be {} or left out. A stack is listed from the ground up", world[slot].y.value));
    }
}

Output write_object(const World& world, Slot slot) {
    const Object& source = world[slot];
    Output output_object = make_object({{"slot", slot},
                                        {"kind", source.kind},
                                        {"x", source.tile.x},
                                        {"z", source.tile.z},
                                        {"y", source.y},
                                        {"facing", source.facing}});
    if (is_watcher(source.kind)) {
        output_object.js.set("turn", source.turn_timing.turn);
        output_object.js.set("delay", source.turn_timing.delay);
    }
    return output_object;
}

}  // namespace

void read_value(const Input& input, World& world) {
    input.require_object();
    input.reject_unknown_keys(std::array{"levels", "objects", "player", "number", "secretCode"});
    world = World(read_terrain(input["levels"]));
    const Input objects = input["objects"];
    const std::size_t count = objects.read_length();
    if (count > slot_count) objects.fail_range(format_text("must have at most {} objects", slot_count));
    for (std::size_t index = 0; index < count && !input.has_failed(); ++index) {
        const Input item = objects.get_element(index);
        item.require_object();
        read_object(item, world);
    }
    const auto player = read_as<std::optional<Slot>>(input["player"]);
    if (player && !world.set_player(*player)) input["player"].fail_range("must be the slot of a robot");
}

void write_value(Output& output, const World& world) {
    std::vector<std::uint8_t> levels;
    for (const auto& row : world.get_terrain().get_levels()) levels.append_range(row);
    output = make_object(
        {{"levels", levels},
         {"objects", make_array(world.list_slots_bottom_up(), [&](Slot slot) { return write_object(world, slot); })},
         {"player", world.get_player_slot()}});
}

EMSCRIPTEN_BINDINGS(sentinel_world) {
    define_function("sentinel.landscape", {"number"}, [](LandscapeNumber number) {
        const Landscape landscape = generate_landscape(number);
        Output output_object = landscape.world;
        output_object.js.set("number", number.format_digits());
        output_object.js.set("secretCode", landscape.secret_code);
        return output_object;
    });
    define_function("sentinel.shapes", {"world"}, [](const World& world) {
        return build_tile_array([&](Tile tile) { return world.get_terrain().get_shape(tile); });
    });
}

}  // namespace leptoscope::package
