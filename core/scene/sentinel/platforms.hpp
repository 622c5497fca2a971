// The user's choice of machine, which selects the secret code that is quoted. It is a preference, not part of a scene.
#pragma once

#include <array>
#include <string_view>

#include "core/scene/preferences.hpp"
#include "core/sentinel/secret_codes.hpp"

namespace leptoscope::sentinel {

inline constexpr const char* platform_preference = "sentinel-platform";

struct PlatformDescriptor {
    Platform platform;
    /// The preference's value.
    std::string_view key;
    /// To precede "secret code".
    std::string_view short_name;
    /// What is known about its landscapes being those of the BBC Micro.
    std::string_view evidence;
};

inline constexpr std::array<PlatformDescriptor, platform_count> platform_descriptors{{
    {Platform::bbc_c64, "bbc_c64", "BBC Micro",
     "The rules and times are the BBC Micro's. Ten recorded C64 landscapes match; its speed differs."},
    {Platform::cpc, "cpc", "Amstrad CPC",
     "The codes imply the same landscapes. The CPC's sights and speed have not been compared."},
    {Platform::spectrum, "spectrum", "ZX Spectrum",
     "Seven recorded terrains match. Its sights and speed have not been compared, and Augmentinel changes both."},
    {Platform::pc_st, "pc_st", "PC and Atari ST",
     "The codes imply the same landscapes, and the PC places watchers alike. Sights and speed have not been compared."},
    {Platform::amiga, "amiga", "Amiga",
     "The codes imply the same landscapes. The Amiga's sights and speed have not been compared."},
}};

constexpr const PlatformDescriptor& get_platform_descriptor(Platform platform) {
    return platform_descriptors[static_cast<std::size_t>(platform)];
}

/// The BBC Micro unless the preference names another machine.
inline Platform get_preferred_platform(const Preferences& preferences) {
    for (const PlatformDescriptor& descriptor : platform_descriptors) {
        if (preferences.get_value(platform_preference) == descriptor.key) return descriptor.platform;
    }
    return Platform::bbc_c64;
}

}  // namespace leptoscope::sentinel
