#include "core/scene/formats/link.hpp"

#include <algorithm>
#include <charconv>

#include "core/scene/examples.hpp"
#include "core/scene/formats/snippets.hpp"
#include "core/serialization/packed_archive.hpp"
#include "core/support/crc32.hpp"
#include "core/support/utf8.hpp"

namespace leptoscope {
namespace {

/// Neither means anything to Markdown inside a word, and no app escapes them.
constexpr Base64Alphabet link_alphabet{'-', '.'};
constexpr int checksum_digits = 8;

bool is_letter_or_digit(char character) {
    return (character >= '0' && character <= '9') || (character >= 'a' && character <= 'z') ||
           (character >= 'A' && character <= 'Z');
}

std::string compute_checksum(std::string_view digits) {
    return format_hexadecimal(compute_crc32({reinterpret_cast<const std::uint8_t*>(digits.data()), digits.size()}),
                              checksum_digits);
}

std::optional<std::string> find_named_fragment(const Scene& scene) {
    if (const auto name = find_example_name(scene)) return format_text("#example/{}", *name);
    const auto* landscape = std::get_if<sentinel::Scene>(&scene);
    const auto number = landscape != nullptr ? sentinel::get_unmodified_landscape(*landscape) : std::nullopt;
    if (number) return format_text("#sentinel/{}", *number);
    return std::nullopt;
}

/// The part of `text` from its `#`, or all of it if it has none.
std::string_view find_fragment(std::string_view text) {
    const std::string_view url = extract_snippet_url(text);
    const std::size_t hash_index = url.rfind('#');
    return hash_index == std::string_view::npos ? url : url.substr(hash_index);
}

/// Removes the `#`, whitespace and trailing punctuation.
std::string clean_fragment(std::string_view raw_fragment) {
    std::string fragment(raw_fragment.substr(raw_fragment.starts_with('#') ? 1 : 0));
    for (std::size_t index = 0; (index = fragment.find("%20", index)) != std::string::npos;) {
        fragment.replace(index, 3, "   ");
    }
    std::erase_if(fragment, [](char character) { return static_cast<unsigned char>(character) <= ' '; });
    while (!fragment.empty() && !is_letter_or_digit(fragment.back())) fragment.pop_back();
    return fragment;
}

/// Removes a number and the hyphen after it from the front of `rest`.
std::optional<std::size_t> consume_number(std::string_view& rest) {
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
    rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
    if (error != std::errc{} || !(rest.empty() || rest.starts_with('-'))) return std::nullopt;
    if (!rest.empty()) rest.remove_prefix(1);
    return number;
}

std::unexpected<Error> make_corrupt_link_error(std::string_view cause) {
    return make_error("This link is corrupt: {}. Ask for it again.", cause);
}

Result<Scene> unpack_scene(std::string_view digits, int version) {
    const std::optional<Bytes> packed = decode_base64(digits, link_alphabet);
    if (!packed) return make_corrupt_link_error("it has a character that no link uses");
    PackedReader reader(*packed, version);
    Scene scene;
    serialize_scene(reader, scene);
    if (const Result<> read = reader.finish(); !read) return make_corrupt_link_error(read.error().reason);
    return scene;
}

/// `rest` is "VERSION-LENGTH-BODY".
Result<Scene> read_payload(std::string_view rest) {
    const std::optional<std::size_t> version = consume_number(rest);
    if (version > std::size_t{latest_format_version}) {
        return make_error("This link was made by a newer Leptoscope (format {}; this one reads up to {}).", *version,
                          latest_format_version);
    }
    const std::optional<std::size_t> length = consume_number(rest);
    if (rest.empty()) return make_error("This link is cut off just after its start. Copy the whole of it.");
    if (version < 1U || !length) return make_corrupt_link_error("its start is altered");

    const std::string_view digits = rest.substr(0, rest.size() - std::min<std::size_t>(rest.size(), checksum_digits));
    if (rest.substr(digits.size()) == compute_checksum(digits)) {
        return rest.size() == *length ? unpack_scene(digits, static_cast<int>(*version))
                                      : make_corrupt_link_error("its start is altered");
    }
    if (rest.size() >= *length) return make_corrupt_link_error("its checksum does not match");
    return make_error("This link is cut off: {} missing. Copy the whole of it.",
                      format_count(static_cast<std::int64_t>(*length - rest.size()), "character"));
}

}  // namespace

Result<Link> write_link(const Scene& scene, westwood::LinkContent content) {
    if (auto fragment = find_named_fragment(scene)) return Link{std::move(*fragment)};

    Link link;
    Scene linked_scene = scene;
    if (const auto* world = std::get_if<westwood::Scene>(&scene)) {
        westwood::TrimmedScene trimmed = westwood::trim_for_link(*world, content);
        linked_scene = std::move(trimmed.scene);
        link.omissions = std::move(trimmed.omissions);
    }
    const auto writer =
        write_in_oldest_version<PackedWriter>([&](Archive& archive) { serialize_scene(archive, linked_scene); });
    if (const Result<> written = writer.get_result(); !written)
        return make_error("No link can be made: {}.", written.error().reason);

    const std::string digits = encode_base64(writer.get_bytes(), link_alphabet);
    link.fragment = format_text("#v{}-{}-{}{}", writer.get_version(), digits.size() + checksum_digits, digits,
                                compute_checksum(digits));
    if (link.fragment.size() > max_link_bytes) {
        return make_error("This scene is over the limit of 64 KB for a link. Save it as a file instead.");
    }
    return link;
}

std::string format_link_warning(const Link& link, std::string_view base_url) {
    const std::size_t length = base_url.size() + link.fragment.size();
    if (length <= max_portable_url_length) return link.omissions;
    return format_text(
        "{}{}This link has {} characters, and Discord and some other apps cut off or refuse more than 2,000.",
        link.omissions, link.omissions.empty() ? "" : " ", length);
}

Result<Scene> read_link(std::string_view text) {
    const std::string_view raw_fragment = find_fragment(text);
    if (raw_fragment.size() > max_link_bytes) return make_error("This link is over the limit of 64 KB.");
    const std::string fragment = sanitize_utf8(clean_fragment(raw_fragment));
    const std::string lowercase = convert_to_lowercase(fragment);
    if (lowercase == local_fragment.substr(1)) {
        return make_error(
            "This address holds no scene: its imported files stayed in the browser where they were opened. "
            "There, find it under Files, Recent, and use Share to make a link.");
    }
    if (lowercase == "westwood") return create_default_scene(Engine::westwood);
    if (lowercase == "sentinel") return create_default_scene(Engine::sentinel);
    if (lowercase.starts_with("example/")) return create_example_scene(lowercase.substr(lowercase.find('/') + 1));
    if (lowercase.starts_with("sentinel/")) {
        Result<sentinel::Scene> landscape = sentinel::create_landscape_scene(fragment.substr(fragment.find('/') + 1));
        if (!landscape) return std::unexpected(landscape.error());
        return Scene{std::move(*landscape)};
    }
    if (fragment == "v" || (fragment.starts_with('v') && fragment.find_first_of("0123456789") == 1)) {
        return read_payload(std::string_view(fragment).substr(1));
    }
    return make_error("This is not a Leptoscope link. Those end like #sentinel/0042, #example/NAME or #v1-…");
}

}  // namespace leptoscope
