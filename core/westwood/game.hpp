// The three games built on Westwood's isometric engine, and the extensions that patch them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace leptoscope::westwood {

enum class Game : std::uint8_t { ts, ra2, yr };

inline constexpr std::array games{Game::ts, Game::ra2, Game::yr};

/// As files and tables spell it.
inline constexpr std::array<std::string_view, 3> game_keys{"ts", "ra2", "yr"};
inline constexpr std::array<std::string_view, 3> game_initials{"TS", "RA2", "YR"};
inline constexpr std::array<std::string_view, 3> game_titles{"Tiberian Sun", "Red Alert 2", "Yuri's Revenge"};

constexpr std::string_view get_key(Game game) { return game_keys[static_cast<std::size_t>(game)]; }
constexpr std::string_view get_initials(Game game) { return game_initials[static_cast<std::size_t>(game)]; }
constexpr std::string_view get_title(Game game) { return game_titles[static_cast<std::size_t>(game)]; }

constexpr std::optional<Game> find_game(std::string_view key) {
    for (const Game game : games) {
        if (get_key(game) == key) return game;
    }
    return std::nullopt;
}

enum class Extension : std::uint8_t { none, ares, phobos, vinifera };

/// Ares and Phobos patch Yuri's Revenge, and Vinifera patches Tiberian Sun. In any other game a switch has no effect.
struct Extensions {
    bool ares = false;
    bool phobos = false;
    bool vinifera = false;
    bool operator==(const Extensions&) const = default;

    /// Always true for `Extension::none`.
    constexpr bool is_active(Extension extension, Game game) const {
        if (extension == Extension::ares) return ares && game == Game::yr;
        if (extension == Extension::phobos) return phobos && game == Game::yr;
        return extension == Extension::none || (vinifera && game == Game::ts);
    }
};

}  // namespace leptoscope::westwood
