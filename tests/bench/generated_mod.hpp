// Seeded rules, art and a map. With 1,200 types and a side of 200 they are as large as the largest real ones: 1.7 MB of
// rules, 0.6 MB of art and about 2,000 objects.
#pragma once

#include "core/support/file.hpp"
#include "core/westwood/files/rules.hpp"
#include "tests/core/westwood/files/map_writer.hpp"
#include "tests/support/seeded_random.hpp"

namespace leptoscope::westwood {

/// Keys that are never read, and comments, which are most of a real file.
inline std::string generate_padding(testing::SeededRandom& random, int line_count) {
    std::string lines;
    for (int line = 0; line < line_count; ++line) {
        std::string key(random.next_int(4, 16), 'K');
        for (char& letter : std::span(key).subspan(1)) letter = static_cast<char>(random.next_int('a', 'z'));
        lines += format_text("{}={}{}\r\n", key, random.next_int(0, 9999),
                             random.is_one_in(8) ? " ; a comment on this line" : "");
    }
    return lines;
}

inline File generate_rules(testing::SeededRandom& random, int type_count) {
    std::string rules = "[AudioVisual]\r\nGravity=6\r\n[CombatDamage]\r\nOccupyWeaponRange=5\r\n";
    for (int list = 0; list < 4; ++list) {
        rules += format_text("[{}]\r\n", type_list_sections[list]);
        for (int type = list; type < type_count; type += 4) rules += format_text("{}=TYPE{}\r\n", type, type);
    }
    for (int type = 0; type < type_count; ++type) {
        const auto pick_index = [&] { return random.next_int(0, type_count - 1); };
        rules += format_text("[TYPE{}]\r\nName=Type {}\r\nUIName=Name:TYPE{}\r\nROT={}\r\n", type, type, type,
                             random.next_int(0, 12));
        for (const char* slot : {"Primary", "ElitePrimary"}) rules += format_text("{}=Gun{}\r\n", slot, pick_index());
        rules += generate_padding(random, 40) + format_text("[Gun{}]\r\nRange={}.5\r\n", type, random.next_int(1, 20));
        rules += format_text("Projectile=Shot{}\r\n", pick_index()) + generate_padding(random, 11);
        rules += format_text("[Shot{}]\r\nSubjectToCliffs=yes\r\nArcing={}\r\n", type, random.is_one_in(3)) +
                 generate_padding(random, 4);
        rules += format_text("[Warhead{}]\r\n", type) + generate_padding(random, 7);
    }
    return {"rules.ini", rules};
}

inline File generate_art(testing::SeededRandom& random, int section_count) {
    std::string art;
    for (int section = 0; section < section_count; ++section) {
        art += format_text("[TYPE{}]\r\nFoundation={}\r\n", section, named_foundations[random.next_int(0, 21)].name);
        art += generate_padding(random, 9);
    }
    return {"art.ini", art};
}

inline File generate_map(testing::SeededRandom& random, int side, int type_count, int cells_per_object) {
    testing::MapWriter map{.width = side, .height = side};
    std::string objects = "[Units]\n";
    map.for_each_cell([&](int x, int y) {
        const int tile = random.next_int(29, 327);
        map.add_cell(x, y, (x / 9 + y / 13) % 8, tile, random.next_int(0, 3));
        if (random.is_one_in(12)) map.set_overlay(x, y, random.next_int(100, 120));
        if (!random.is_one_in(cells_per_object)) return;
        objects += format_text("{}=Red,TYPE{},256,{},{},64,Guard,None,0,-1,0,-1,0,0\n", 512 * y + x,
                               random.next_int(0, type_count / 4 - 1) * 4, x, y);
    });
    return {"large.map", map.format_file() + objects};
}

inline std::vector<File> generate_mod(std::uint64_t seed, int type_count, int side, int cells_per_object = 40) {
    testing::SeededRandom random(seed);
    return {generate_rules(random, type_count), generate_art(random, type_count * 5 / 2),
            generate_map(random, side, type_count, cells_per_object)};
}

}  // namespace leptoscope::westwood
