#include "core/sentinel/game/game.hpp"

#include <doctest/doctest.h>

#include <map>

#include "core/support/crc32.hpp"
#include "tests/core/sentinel/game/recorded_games.hpp"

namespace leptoscope::sentinel {
namespace {

using testing::check_rows;
using testing::Row;

int get_slot_index(std::optional<Slot> slot) { return slot ? slot->index : -1; }

void append_entry(std::string& text, std::initializer_list<int> fields) {
    const char* separator = text.empty() ? "" : " ";
    for (const int field : fields) {
        text += separator + std::to_string(field);
        separator = ",";
    }
}

std::string format_objects(const GameState& state) {
    std::string text;
    for (const Slot slot : state.world.list_slots()) {
        const Object& object = state.world[slot];
        append_entry(text, {slot.index, static_cast<int>(object.kind), object.tile.x, object.tile.z, object.y.value,
                            object.facing.raw, state.tilts[slot.index], get_slot_index(object.below)});
    }
    return text;
}

std::string format_watchers(const GameState& state) {
    std::string text;
    for (const WatcherState& watcher : state.watchers) {
        append_entry(text, {watcher.scan_timer, watcher.turn_timer, watcher.drain_timer, watcher.target_slot.index,
                            watcher.target_exposure_bits, watcher.stored_energy, get_slot_index(watcher.meanie_slot),
                            watcher.search_slot, watcher.failed_search_count,
                            get_slot_index(watcher.failed_target_slot), watcher.drains_objects_first ? 1 : 0});
    }
    return text;
}

std::uint32_t compute_text_crc(const std::string& text) {
    return compute_crc32(std::vector<std::uint8_t>(text.begin(), text.end()));
}

void check_digests(const Row& row, const GameState& state) {
    CHECK(state.random.get_state() == row.get_int64("random_state", 16));
    CHECK(compute_text_crc(format_objects(state)) == row.get_int64("objects_crc", 16));
    CHECK(compute_text_crc(format_watchers(state)) == row.get_int64("watchers_crc", 16));
}

Game create_recorded_game(const Row& row) {
    return create_game(read_landscape_index(row),
                       {row["random_skip"], row.get_bool("stale_bit"), row["stale_offset"], row["turn_delay"]});
}

std::map<std::string, Game> create_recorded_games() {
    std::map<std::string, Game> games;
    testing::read_rows("sentinel/play-games.tsv",
                       [&](const Row& row) { games.emplace(row.get_text("game"), create_recorded_game(row)); });
    return games;
}

RouteStep read_step(const Row& row) {
    return {{row["frame"]}, parse_action(row.get_text("action")), row["yaw"], row["pitch"]};
}

TEST_CASE("a game starts in the original's state") {
    check_rows("sentinel/play-games.tsv",
               [](const Row& row) { check_digests(row, create_recorded_game(row).get_state()); });
}

TEST_CASE("every step gives the original's result and state") {
    std::map<std::string, Game> games = create_recorded_games();
    check_rows("sentinel/play-steps.tsv", [&](const Row& row) {
        Game& game = games.at(row.get_text("game"));
        const GameState& state = game.get_state();
        CHECK(get_result_name(game.apply_step(read_step(row)).result) == row.get_text("result"));
        CHECK(std::array{"playing", "won", "lost"}[static_cast<int>(state.status)] == row.get_text("status"));
        CHECK(state.energy == row["energy"]);
        CHECK(state.world.get_player_slot() == Slot{row["player"]});
        CHECK(static_cast<int>(game.get_warning()) == row["warning"]);
        CHECK(state.counters ==
              GameCounters{row["drain_count"], row["planted_count"], row["meanie_count"], row["hyperspace_count"]});
        check_digests(row, state);
    });
}

TEST_CASE("objects and watchers match the original's, field by field") {
    std::map<std::string, Game> games = create_recorded_games();
    check_rows("sentinel/play-states.tsv", [&](const Row& row) {
        Game& game = games.at(row.get_text("game"));
        game.apply_step(read_step(row));
        CHECK(format_objects(game.get_state()) == row.get_text("objects"));
        CHECK(format_watchers(game.get_state()) == row.get_text("watchers"));
    });
}

TEST_CASE("the next landscape is the present one plus the energy, in decimal") {
    check_rows("sentinel/play-next.tsv", [](const Row& row) {
        const auto next = compute_next_landscape(LandscapeNumber::from_index(read_landscape_index(row)), row["energy"]);
        CHECK(next.value().format_digits() == row.get_text("next_landscape"));
    });
    CHECK_FALSE(compute_next_landscape(LandscapeNumber::from_index(0x00A0), 1));
}

TEST_CASE("a world with no robot refuses every action, and its watchers still turn") {
    World world;
    const Slot sentry = *world.add_object(Kind::sentry, {15, 15});
    Game game(world);
    CHECK(game.apply_step({{0}, Action::hyperspace}).result == ActionResult::no_player);
    game.advance_to({613});
    CHECK(game.get_world()[sentry].facing == Facing{40});
}

TEST_CASE("more than eight watchers, in any slots, are all visited") {
    World world;
    for (int x = 0; x < 12; ++x) REQUIRE(world.add_object(Kind::sentry, {x, 3}));
    Game game(world);
    game.advance_to({10});
    for (const Slot slot : world.list_slots()) CHECK(game.get_world()[slot].facing == Facing{20});
}

TEST_CASE("a world with no Sentinel allows absorbing") {
    World world(Terrain{5});
    REQUIRE(world.add_object(Kind::robot, {8, 8}));
    REQUIRE(world.add_object(Kind::tree, {8, 12}));
    Game game(world);
    CHECK(game.apply_step({{0}, Action::absorb, 0, -2240}).result == ActionResult::ok);
    CHECK(game.get_state().energy == 11);
}

TEST_CASE("a hyperspace with no tile to land on is refused and costs nothing") {
    World world(Terrain{max_level});
    Terrain terrain = world.get_terrain();
    for (int z = 0; z < corners_per_side; z += 2) {
        for (int x = z == 0 ? 2 : 0; x < corners_per_side; ++x) REQUIRE(terrain.set_level({x, z}, 10));
    }
    world.set_terrain(terrain);
    REQUIRE(world.add_object(Kind::robot, {0, 0}));
    Game game(world);
    CHECK(game.apply_step({{0}, Action::hyperspace}).result == ActionResult::no_free_tile);
    CHECK(game.get_state().energy == initial_energy);
}

}  // namespace
}  // namespace leptoscope::sentinel
