// The eight-digit code that each machine's version asks for before a landscape.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/sentinel/landscape_number.hpp"
#include "core/sentinel/random.hpp"

namespace leptoscope::sentinel {

/// Machines that share a code scheme share a value.
enum class Platform : std::uint8_t { bbc_c64, cpc, spectrum, pc_st, amiga };
inline constexpr int platform_count = 5;

constexpr std::string_view get_platform_name(Platform platform) {
    constexpr std::array<std::string_view, platform_count> names{
        "BBC Micro and C64", "Amstrad CPC", "ZX Spectrum and Augmentinel", "PC and Atari ST", "Amiga"};
    return names[static_cast<int>(platform)];
}

/// `random` is the stream as populating the landscape leaves it.
std::string draw_secret_code(RandomStream random, Platform platform);

/// Indexed by `Platform`.
std::array<std::string, platform_count> get_secret_codes(LandscapeNumber landscape);

}  // namespace leptoscope::sentinel
