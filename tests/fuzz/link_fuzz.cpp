// Opens the input as a link. Then, to get past the checksum, takes it as changes to a scene's packed bytes: the first
// byte picks the scene, and each three after it are a index and the bits to flip there.
#include "core/serialization/packed_archive.hpp"
#include "core/support/crc32.hpp"
#include "tests/fuzz/scenes.hpp"

namespace leptoscope::testing {
namespace {

Bytes pack_scene(Scene scene) {
    PackedWriter writer;
    serialize_scene(writer, scene);
    return writer.get_bytes();
}

std::string wrap_in_link(const Bytes& packed) {
    const std::string digits = encode_base64(packed, {'-', '.'});
    const std::string body = digits + format_hexadecimal(compute_crc32(Bytes(digits.begin(), digits.end())), 8);
    return format_text("#v{}-{}-{}", latest_format_version, body.size(), body);
}

}  // namespace

void run_fuzz_target(ByteSpan input) {
    static const std::vector<Bytes> starts = write_starting_scenes(pack_scene);
    check_opened_scene(read_link(view_as_text(input)));
    if (input.empty()) return;

    Bytes packed = starts[input[0] % starts.size()];
    if (input.size() < 4) require_true(read_link(wrap_in_link(packed)).has_value());
    for (ByteSpan change = input.subspan(1); change.size() >= 3; change = change.subspan(3)) {
        const std::size_t index = (change[0] | change[1] << 8) % (packed.size() + 1);
        // Flipping no bits moves the end instead.
        packed.resize(change[2] == 0 ? index + 1 : std::max(packed.size(), index + 1));
        packed[index] ^= change[2];
    }
    check_opened_scene(read_link(wrap_in_link(packed)));
}

}  // namespace leptoscope::testing
