// Westwood's primitives: cells, facings, the root, distance and projection.
#include "core/westwood/direction.hpp"
#include "core/westwood/turner.hpp"
#include "web/package/westwood/values.hpp"

namespace leptoscope::package {
namespace {

/// Up to the largest integer that a JavaScript number holds exactly.
using Square = BoundedInteger<0, (std::int64_t{1} << 53) - 1>;
using Pairs = FlatTuples<std::int32_t, 2>;
using Triples = FlatTuples<std::int32_t, 3>;

Output convert_distance(const Distance& distance) {
    return make_object({{"result", distance.result},
                        {"measure", distance.measure},
                        {"offset", distance.offset},
                        {"squared", distance.squared},
                        {"length", distance.length},
                        {"allowance", distance.allowance}});
}

std::vector<std::uint16_t> list_turn_facings(Facing from, Facing to, std::int32_t rot) {
    Turner turner = Turner::create_at_rest(from);
    turner.set_rot(rot);
    turner.set_goal(to, 0);
    std::vector<std::uint16_t> facings;
    for (Tick tick = 0; tick <= turner.end; ++tick) facings.push_back(turner.read_facing(tick).raw);
    return facings;
}

}  // namespace

EMSCRIPTEN_BINDINGS(westwood_cells) {
    define_function("westwood.cellOf", {"position"}, [](Position position) { return convert_to_cell(position); });
    define_function("westwood.centreOf", {"cell"}, [](Cell cell) { return get_cell_centre(cell); });
    define_function("westwood.groundHeight", {"level", "ramp", "position"},
                    [](std::uint8_t level, BoundedInteger<0, ramp_count - 1> ramp, Position position) {
                        return compute_ground_height({level, static_cast<Ramp>(ramp.number)}, position);
                    });
    define_function("westwood.project", {"game", "position"},
                    [](Game game, Position at) { return project_position(game, at); });
    define_function("westwood.unproject", {"game", "pixel"},
                    [](Game game, Pixel pixel) { return unproject_pixel(game, pixel); });
    define_function("westwood.projectAll", {"game", "positions"}, [](Game game, const Triples& positions) {
        return positions.map<std::int32_t>([&](int x, int y, int z) {
            const Pixel pixel = project_position(game, {x, y, z});
            return std::array{pixel.x, pixel.y};
        });
    });
}

EMSCRIPTEN_BINDINGS(westwood_facings) {
    define_function("westwood.facingViews", {"facing"}, [](Facing facing) {
        return make_object({{"of8", convert_to_direction(facing, Compass::of_8)},
                            {"of32", convert_to_direction(facing, Compass::of_32)},
                            {"of256", convert_to_direction(facing, Compass::of_256)}});
    });
    define_function("westwood.direction", {"dx", "dy"},
                    [](int dx, int dy) { return compute_direction({dx, dy}).facing; });
    define_function("westwood.directions", {"offsets"}, [](const Pairs& offsets) {
        return offsets.map<std::uint16_t>([](int dx, int dy) { return compute_direction({dx, dy}).facing.raw; });
    });
    define_function("westwood.turn", {"from", "to", "rot"},
                    [](Facing from, Facing to, int rot) { return list_turn_facings(from, to, rot); });
}

EMSCRIPTEN_BINDINGS(westwood_distances) {
    using Target = const std::optional<Body>&;
    define_function("westwood.root", {"square"}, [](Square square) { return compute_root(square.number); });
    define_function("westwood.rootAsFloat", {"square"},
                    [](Square square) { return compute_root_as_single(square.number); });
    define_function("westwood.lengths", {"measure", "offsets"}, [](Measure measure, const Triples& offsets) {
        return offsets.map<std::int32_t>([&](int x, int y, int z) { return compute_length({x, y, z}, measure).value; });
    });
    define_function("westwood.distance", {"measure", "from", "target"},
                    [](Measure measure, Position from, Target target) {
                        return convert_distance(compute_distance(measure, from, target));
                    });
    define_function("westwood.objectDistance", {"game", "from", "target"}, [](Game game, Position from, Target target) {
        return convert_distance(compute_object_distance(game, from, target));
    });
    define_function("westwood.planarSquaredDistance", {"from", "target"},
                    [](Position from, Target target) { return compute_planar_squared_distance(from, target); });
}

}  // namespace leptoscope::package
