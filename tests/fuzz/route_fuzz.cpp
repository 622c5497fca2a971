// Reads the input as a route table. An accepted one must survive being written and read again, and must replay.
#include "core/sentinel/game/replay.hpp"
#include "core/sentinel/game/route_table.hpp"
#include "core/sentinel/landscape.hpp"
#include "tests/fuzz/fuzz.hpp"

void leptoscope::testing::run_fuzz_target(std::span<const std::uint8_t> input) {
    using namespace sentinel;
    const Result<RouteTable> table = parse_route_table(view_as_text(input));
    if (!table) {
        require_utf8(table.error().reason);
        return;
    }
    require_true(validate_route_steps(table->steps).has_value());
    const Result<RouteTable> rewritten = parse_route_table(format_route_table(*table));
    require_true(rewritten && *rewritten == *table);
    const Game game(generate_landscape(table->landscape).world, table->landscape);
    require_true(replay_route(game, table->steps).step_number <= std::ssize(table->steps));
}
