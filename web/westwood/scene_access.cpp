#include "web/westwood/scene_access.hpp"

#include <algorithm>

namespace leptoscope::web::westwood_view {

void select_object(FrameContext& frame, ObjectId id, bool is_attacker) {
    westwood::Selection selection = get_scene(frame).view.selection;
    is_attacker ? selection.select_attacker(id) : selection.select_object(id);
    frame.apply_view_command(westwood::SetSelection{selection});
}

void move_camera_to(FrameContext& frame, Cell cell, int max_span_cells) {
    const Scene& scene = get_scene(frame);
    const glm::ivec3 target = locate_cell(scene.document.terrain, cell) * leptons_per_tile;
    Camera camera = scene.view.settings.camera;
    camera.x = target.x;
    camera.y = target.y;
    camera.height = target.z;
    camera.span = std::min(camera.span, max_span_cells * westwood::leptons_per_cell);
    frame.apply_view_command(SetCamera{camera});
}

void reveal_object(FrameContext& frame, ObjectId id) {
    move_camera_to(frame, convert_to_cell(get_scene(frame).document.objects.find(id)->placement.get_centre()));
    select_object(frame, id);
}

}  // namespace leptoscope::web::westwood_view
