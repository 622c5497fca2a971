// Scenes in the fragment of a URL:
//
//     #sentinel/0042   #example/NAME   #westwood   #sentinel     can be typed
//     #vVERSION-LENGTH-BODY                                      anything else
//
// BODY is the packed scene in base64, then its CRC-32 in eight hexadecimal digits, so it ends in a letter or digit.
// LENGTH is the number of characters in BODY, which tells a link that was cut off from one that was altered.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/scene/formats/link_trim.hpp"
#include "core/scene/scene.hpp"

namespace leptoscope {

inline constexpr std::size_t max_link_bytes = std::size_t{64} << 10;

/// The longest message that Discord accepts, and a safe length for other apps.
inline constexpr std::size_t max_portable_url_length = 2000;
/// Stands in the address bar for a scene that has imported files. It opens nothing.
inline constexpr std::string_view local_fragment = "#local";

struct Link {
    /// With its `#`.
    std::string fragment;
    /// What the link does not carry, in a sentence. Empty if it holds the whole scene.
    std::string omissions{};
};

/// `content` applies only to a scene with imported files.
Result<Link> write_link(const Scene& scene, westwood::LinkContent content = westwood::LinkContent::answer);

/// What the sender should know before sharing `link` under `base_url`: its omissions, and an excessive length.
std::string format_link_warning(const Link& link, std::string_view base_url);

/// `text` is a URL, its fragment, or a snippet of snippets.hpp, with any whitespace or punctuation that copying added.
Result<Scene> read_link(std::string_view text);

}  // namespace leptoscope
