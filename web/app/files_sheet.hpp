// The Files sheet: opening, saving, earlier work and exports.
#pragma once

#include <cstddef>

#include "web/app/world_view.hpp"

namespace leptoscope::web {

class FilesSheet {
public:
    void show(FrameContext& frame, WorldView& world);

private:
    void show_recent_scenes(Ui& ui);

    std::size_t max_recent_count_ = 5;
};

/// With the list of imported files that the saved file would contain. Share also offers it.
void show_save_scene_button(FrameContext& frame);

}  // namespace leptoscope::web
