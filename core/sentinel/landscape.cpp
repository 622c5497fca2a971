#include "core/sentinel/landscape.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <tuple>

#include "core/sentinel/secret_codes.hpp"
#include "core/sentinel/terrain_generator.hpp"

namespace leptoscope::sentinel {
namespace {

constexpr int get_bit_length(int value) { return std::bit_width(static_cast<unsigned>(value)); }

/// The highest flat tile in a block of four by four. `level` is 0 if the block has none or is excluded.
struct Summit {
    Tile tile;
    int level = 0;
};
constexpr int block_count = 64;
using Summits = std::array<Summit, block_count>;

Summits find_summits(const Terrain& terrain) {
    Summits summits;
    for (const Tile tile : every_tile) {
        Summit& summit = summits[tile.z / 4 * 8 + tile.x / 4];
        if (terrain.is_flat(tile) && terrain.get_tile_level(tile) >= summit.level)
            summit = {tile, terrain.get_tile_level(tile)};
    }
    return summits;
}

class LandscapePopulator {
public:
    LandscapePopulator(LandscapeNumber number, World& world, RandomStream& random)
        : number_(number.get_value()), world_(world), random_(random), summits_(find_summits(world.get_terrain())) {
        level_ = std::ranges::max(summits_, {}, &Summit::level).level;
    }

    void place_objects() {
        const int watcher_count = place_watchers(choose_watcher_count());
        place_player();
        plant_trees(std::min(10 + random_.draw_to_22(), 48 - 3 * watcher_count));
    }

private:
    /// The mean grows with the first digit. Landscapes below 0100 have a lower maximum.
    int choose_watcher_count() {
        if (number_ == 0) return 1;
        int sentry_count = -1;
        while (sentry_count < 0 || sentry_count > 7) {
            const int byte = random_.draw_byte();
            const int spread = 7 - get_bit_length(byte & 127);
            sentry_count = (number_ >> 12) + 2 + (byte < 128 ? spread : -spread - 1);
        }
        return 1 + (number_ < 0x100 ? std::min(sentry_count, number_ >> 4) : sentry_count);
    }

    /// Returns the number placed, which is less than `watcher_count` if the summits run out.
    int place_watchers(int watcher_count) {
        for (int index = 0; index < watcher_count; ++index) {
            const std::optional<Tile> tile = claim_summit();
            if (!tile) return index;
            if (index == 0) {
                random_.discard_draws(1);  // a facing, which the tower does not keep
                std::ignore = world_.add_object(Kind::tower, *tile);
            }
            const Facing facing = draw_facing(random_);
            const int byte = random_.draw_byte();
            const TurnTiming turn_timing{.turn = byte % 2 == 0 ? 20 : -20, .delay = ((byte >> 1) & 63) | 5};
            std::ignore =
                world_.insert_object({index}, {index == 0 ? Kind::sentinel : Kind::sentry, *tile, facing, turn_timing});
        }
        return watcher_count;
    }

    /// Draws one of the highest remaining summits and excludes the neighbouring blocks, wrapping at the side of the
    /// map.
    std::optional<Tile> claim_summit() {
        for (; level_ > 0; --level_) {
            std::array<int, block_count> blocks{};
            int count = 0;
            for (int block = block_count - 1; block >= 0; --block) {
                if (summits_[block].level == level_) blocks[count++] = block;
            }
            if (count == 0) continue;
            const int block_index = blocks[random_.draw_below(count, (1 << get_bit_length(count)) - 1)];
            for (const int offset : {-9, -8, -7, -1, 0, 1, 7, 8, 9}) {
                if (block_index + offset >= 0 && block_index + offset < block_count)
                    summits_[block_index + offset].level = 0;
            }
            return summits_[block_index].tile;
        }
        return std::nullopt;
    }

    void place_player() {
        std::optional<Tile> tile;
        if (number_ == 0) tile = Tile{8, 17};
        while (!tile) tile = draw_free_tile(world_, random_, std::min(level_, 6));
        std::ignore = world_.add_object(Kind::robot, *tile, draw_facing(random_));
    }

    void plant_trees(int count) {
        for (int index = 0; index < count; ++index) {
            const std::optional<Tile> tile = draw_free_tile(world_, random_, level_);
            if (!tile) return;
            std::ignore = world_.add_object(Kind::tree, *tile, draw_facing(random_));
        }
    }

    int number_;
    World& world_;
    RandomStream& random_;
    Summits summits_;
    int level_ = 0;  // of the latest watcher; everything else is placed below it
};

}  // namespace

std::optional<Tile> draw_free_tile(const World& world, RandomStream& random, int level_limit) {
    const Terrain& terrain = world.get_terrain();
    for (int attempt = 1;; ++attempt) {
        if (attempt % 256 == 0 && ++level_limit > max_level) return std::nullopt;
        const Tile tile{random.draw_below(tiles_per_side, 31), random.draw_below(tiles_per_side, 31)};
        if (terrain.is_flat(tile) && !world.get_top_slot(tile) && terrain.get_tile_level(tile) < level_limit)
            return tile;
    }
}

Facing draw_facing(RandomStream& random) { return Facing::from_units((random.draw_byte() & 0xF8) + 96); }

Landscape generate_landscape(LandscapeNumber number) {
    RandomStream random(number);
    Landscape landscape{World(generate_terrain(number, random)), {}, 0};
    LandscapePopulator(number, landscape.world, random).place_objects();
    landscape.random_state = random.get_state();
    landscape.secret_code = draw_secret_code(random, Platform::bbc_c64);
    return landscape;
}

}  // namespace leptoscope::sentinel
