#include "web/westwood/type_choices.hpp"

#include <algorithm>

#include "core/scene/westwood/import/type_catalog.hpp"
#include "web/ui/fields.hpp"

namespace leptoscope::web::westwood_view {
namespace {

std::string format_choice(const Object& object) {
    const std::string& type_name = object.type->name;
    if (type_name.empty() && object.name.empty()) {
        return std::string(westwood::object_kind_titles[std::to_underlying(object.get_kind())]);
    }
    const std::string label = format_label(object);
    return type_name.empty() || label == type_name ? label : format_text("{} ({})", label, type_name);
}

}  // namespace

void TypeChoices::update(const std::shared_ptr<const westwood::TypeCatalog>& catalog) {
    if (catalog == catalog_ && !objects_.empty()) return;
    catalog_ = catalog;
    objects_.clear();
    labels_.clear();
    if (catalog) {
        // Buildable types come first, so that they win a search over their campaign variants.
        for (const bool is_buildable : {true, false}) {
            for (const westwood::TechnoType& type : catalog->get_rules().types) {
                if (type.is_buildable == is_buildable) objects_.push_back(&catalog->get_object(type));
            }
        }
    }
    if (objects_.empty()) {
        for (const Object& preset : westwood::get_unit_presets()) objects_.push_back(&preset);
    }
    for (const Object* object : objects_) labels_.push_back(format_choice(*object));
}

const Object* TypeChoices::show_dropdown(FrameContext& frame, std::string_view label, const Object* selected) {
    update(get_scene(frame).imported.catalog);
    Choices choices(labels_.begin(), labels_.end());
    const std::string selected_label = selected ? format_choice(*selected) : "";
    const std::size_t selected_index = std::ranges::find(choices, selected_label) - choices.begin();
    if (selected && selected_index == choices.size()) choices.push_back(selected_label);
    const std::optional<std::size_t> index = show_searchable_dropdown(frame.ui, label, choices, selected_index);
    return index && *index < objects_.size() ? objects_[*index] : nullptr;
}

}  // namespace leptoscope::web::westwood_view
