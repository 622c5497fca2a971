// A link cannot carry a user's files, so it carries the values that its answer needs: the selected pair, or the
// defenders of a coverage, and the ground within their reach. All other ground is marked unknown.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/scene/westwood/scene.hpp"

namespace leptoscope::westwood {

enum class LinkContent : std::uint8_t {
    answer,
    nearby_objects,  ///< Also every other object on the ground that the link carries.
};

struct TrimmedScene {
    Scene scene;
    /// Says what is included and what is left out. Empty if the link holds everything.
    std::string omissions{};
};

/// Aims at a link of under 2,000 characters for a pair, but never omits anything that the answer reads.
TrimmedScene trim_for_link(const Scene& scene, LinkContent content = LinkContent::answer);

/// Whether the recipient of a link to `scene` has the readout `readout_id`, so that an embed can be pinned to it.
bool is_readout_in_link(const Scene& scene, std::string_view readout_id);

}  // namespace leptoscope::westwood
