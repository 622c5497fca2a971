// The Place tool: adds a default object, a preset or an imported type.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "web/viewport/viewport.hpp"
#include "web/westwood/scene_access.hpp"
#include "web/westwood/type_choices.hpp"

namespace leptoscope::web::westwood_view {

class PlaceTool {
public:
    /// Returns true if it placed a preset or an imported type, after which Select takes over.
    bool handle_input(FrameContext& frame, Viewport& viewport, bool is_by_lepton);
    /// Returns the object that a click would place, if the pointer is over the ground.
    std::optional<Object> build_object(const Scene& scene, const Viewport& viewport, bool is_by_lepton) const;
    void show_controls(FrameContext& frame);
    /// An inspector section with the values of the imported type that is about to be placed.
    void show_type_panel(FrameContext& frame) const;

    /// `type` is a preset or an object of the catalog.
    void set_type(const Object& type);

private:
    /// Returns null if a default object is to be placed. An imported type has the values of the latest reading.
    const Object* find_type(const Scene& scene) const;
    bool is_placed_as_attacker(const Scene& scene) const;

    TechnoKind kind_ = TechnoKind::vehicle;
    westwood::Foundation foundation_{3, 2};
    std::optional<Object> type_;
    std::optional<bool> is_attacker_;
    TypeChoices type_choices_;
};

}  // namespace leptoscope::web::westwood_view
