#include "core/sentinel/angles.hpp"

#include <doctest/doctest.h>

#include <vector>

#include "core/sentinel/bearing.hpp"
#include "core/sentinel/sights.hpp"
#include "core/support/crc32.hpp"
#include "tests/core/sentinel/recorded_worlds.hpp"

namespace leptoscope::sentinel {
namespace {

using testing::check_rows;
using testing::Row;

struct Digest {
    int word_count = 0;
    std::uint32_t crc = 0;

    void add_word(int word) {
        const std::array bytes{static_cast<std::uint8_t>(word), static_cast<std::uint8_t>(word >> 8)};
        crc = compute_crc32(bytes, crc);
        ++word_count;
    }
};

Digest compute_digest(const std::string& name) {
    Digest digest;
    for (int i = 0; name == "atan" && i <= 256; ++i) digest.add_word(get_arctangent(i));
    for (int i = 0; name == "half_tangent" && i <= 128; ++i) digest.add_word(get_half_tangent(i));
    for (int angle = 0; name == "sincos" && angle < 65536; ++angle) {
        digest.add_word(compute_sine(Angle::from_units(angle)).to_packed());
        digest.add_word(compute_cosine(Angle::from_units(angle)).to_packed());
    }
    for (int pitch = 0; name == "aim_steps" && pitch < aim_pitches.get_count(); ++pitch) {
        for (int yaw = 0; yaw < aim_yaws.get_count(); ++yaw) {
            const auto [x, y, z] = compute_step_vector(make_aim(aim_yaws[yaw], aim_pitches[pitch]));
            for (const int part : {x, y, z}) digest.add_word(part);
        }
    }
    return digest;
}

TEST_CASE("sines and cosines match the game's") {
    check_rows("sentinel/sincos.tsv", [](const Row& row) {
        const Angle angle = Angle::from_units(row["angle"]);
        CHECK(compute_sine(angle).magnitude == row["sin"]);
        CHECK(compute_sine(angle).is_negative == row.get_bool("sin_negative"));
        CHECK(compute_cosine(angle).magnitude == row["cos"]);
        CHECK(compute_cosine(angle).is_negative == row.get_bool("cos_negative"));
    });
}

TEST_CASE("step vectors match the game's") {
    check_rows("sentinel/steps.tsv", [](const Row& row) {
        CHECK(compute_step_vector(make_aim(row["yaw"], row["pitch"])) == Step{row["vx"], row["vy"], row["vz"]});
    });
}

TEST_CASE("the sights give the game's aims") {
    check_rows("sentinel/sights.tsv", [](const Row& row) {
        CHECK(compute_aim({Facing::from_units(row["facing"]), row["tilt"], row["sx"], row["sy"]}) ==
              make_aim(row["yaw"], row["pitch"]));
    });
}

TEST_CASE("bearings and distances match the game's") {
    check_rows("sentinel/bearings.tsv", [](const Row& row) {
        const Bearing result = compute_bearing(row["across"], row["along"], row.get_bool("stale"));
        CHECK(result.angle.raw == row["angle"]);
        CHECK(result.distance == row["distance"]);
    });
}

TEST_CASE("whole domains of angles have the game's digests") {
    check_rows("sentinel/digests.tsv", [](const Row& row) {
        const Digest digest = compute_digest(row.get_text("name"));
        CHECK(digest.word_count == row["words"]);
        CHECK(digest.crc == row.get_int64("crc", 16));
    });
}

TEST_CASE("every aim of the set has a setting that the controls can reach") {
    CHECK(aim_yaws.get_count() * aim_pitches.get_count() == 3'670'016);
    for (int index = 0; index < aim_yaws.get_count(); ++index) {
        const Aim expected = make_aim(aim_yaws[index], aim_pitches[index % aim_pitches.get_count()]);
        const Sights sights = compute_sights(expected);
        CHECK(compute_aim(sights) == expected);
        CHECK(sights_facings.find_nearest(sights.facing.raw) == sights.facing.raw);
        CHECK(sights_tilts.find_nearest(sights.tilt) == sights.tilt);
        CHECK(sights_xs.find_nearest(sights.x) == sights.x);
        CHECK(sights_ys.find_nearest(sights.y) == sights.y);
    }
    CHECK(compute_sights(make_aim(0, -576)) == Sights{});
}

TEST_CASE("any aim snaps to the set") {
    CHECK(find_nearest_aim(make_aim(65530, -20000)) == make_aim(0, -11824));
    CHECK(find_nearest_aim(make_aim(47, 30000)) == make_aim(32, 16832));
    CHECK(find_nearest_aim(make_aim(49, -9)) == make_aim(64, -16));
    CHECK_FALSE(is_in_aim_set(make_aim(16, 0)));
}

TEST_CASE("bearings stay sensible for the tallest stacks") {
    for (int rise = 16'000; rise < 32'768; rise += 37) {
        const Bearing steep = compute_bearing(rise, rise - rise % 300, true);
        CHECK(steep.angle.to_degrees() == doctest::Approx(45).epsilon(0.02));
        CHECK(steep.is_in_measured_range() == (rise < 16384));
    }
}

}  // namespace
}  // namespace leptoscope::sentinel
