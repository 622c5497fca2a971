// The Share sheet: the scene's link, its snippets, and what an embed shows.
#pragma once

#include <utility>

#include "core/scene/formats/link.hpp"
#include "core/support/memo.hpp"
#include "web/app/frame_context.hpp"

namespace leptoscope::web {

class ShareSheet {
public:
    void show(FrameContext& frame);
    void copy_link(const FrameContext& frame);

private:
    const Result<Link>& get_link(const Scene& scene);

    westwood::LinkContent link_content_ = westwood::LinkContent::answer;
    Memo<std::pair<Scene, westwood::LinkContent>, Result<Link>> link_;
};

}  // namespace leptoscope::web
