// A searchable list of the imported types or, without files, of the unit presets.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "web/westwood/scene_access.hpp"

namespace leptoscope::web::westwood_view {

class TypeChoices {
public:
    /// Shows `selected`, which may be null. Returns a newly selected object, which is valid until the next call.
    const Object* show_dropdown(FrameContext& frame, std::string_view label, const Object* selected);

private:
    void update(const std::shared_ptr<const westwood::TypeCatalog>& catalog);

    /// Owns the imported ones of `objects_`.
    std::shared_ptr<const westwood::TypeCatalog> catalog_;
    std::vector<const Object*> objects_;
    std::vector<std::string> labels_;
};

}  // namespace leptoscope::web::westwood_view
