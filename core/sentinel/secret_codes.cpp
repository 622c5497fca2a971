#include "core/sentinel/secret_codes.hpp"

#include "core/sentinel/landscape.hpp"

namespace leptoscope::sentinel {
namespace {

/// A digit is one nibble of one of a round's draws.
struct DigitSource {
    int draw_index;
    int shift;
};

/// Each round takes `draws_per_round` draws and gives two digits.
struct CodeScheme {
    int draws_per_round;
    std::array<DigitSource, 2> digits;
};

constexpr int high_nibble = 4;
constexpr int low_nibble = 0;
constexpr int max_draws_per_round = 5;
constexpr int discarded_round_count = 38;
constexpr int code_round_count = 4;

/// Indexed by `Platform`.
constexpr std::array<CodeScheme, platform_count> code_schemes{{
    {1, {{{0, high_nibble}, {0, low_nibble}}}},
    {2, {{{1, low_nibble}, {0, high_nibble}}}},
    {2, {{{1, high_nibble}, {0, low_nibble}}}},
    {5, {{{4, high_nibble}, {3, low_nibble}}}},
    {5, {{{4, low_nibble}, {3, high_nibble}}}},
}};

}  // namespace

std::string draw_secret_code(RandomStream random, Platform platform) {
    const CodeScheme& scheme = code_schemes[static_cast<int>(platform)];
    random.discard_draws(discarded_round_count * scheme.draws_per_round);
    std::string code;
    for (int round = 0; round < code_round_count; ++round) {
        std::array<int, max_draws_per_round> draws{};
        for (int index = 0; index < scheme.draws_per_round; ++index) draws[index] = random.draw_byte();
        for (const auto [draw_index, shift] : scheme.digits) {
            const int nibble = draws[draw_index] >> shift & 15;
            code += static_cast<char>('0' + (nibble < 10 ? nibble : nibble - 6));
        }
    }
    return code;
}

std::array<std::string, platform_count> get_secret_codes(LandscapeNumber landscape) {
    const RandomStream random = RandomStream::from_state(generate_landscape(landscape).random_state);
    std::array<std::string, platform_count> codes;
    for (int index = 0; index < platform_count; ++index) {
        codes[index] = draw_secret_code(random, static_cast<Platform>(index));
    }
    return codes;
}

}  // namespace leptoscope::sentinel
