#include "core/westwood/files/read_state.hpp"

#include "core/westwood/files/archives/paths.hpp"

namespace leptoscope::westwood {

void ReadState::add_file(SharedFile file, Role role, std::string_view named_by) {
    if (!file_indexes_.try_emplace(normalize_path(file->name), mod.files.size()).second) return;
    byte_count_ += file->bytes.size();
    mod.files.push_back({std::move(file), role, named_by});
}

void ReadState::add_unreadable(const FileLocation& location, const Error& error) {
    add_file(std::make_shared<const File>(File{location.path, create_error_record(error)}), Role::unknown);
    ModFile& file = mod.files[file_indexes_.at(location.key)];
    file.role = Role::unknown;
    mod.diagnostics.add(DiagnosticCode::unreadable_file, {file.file->name}, "{}", error.reason);
    if (!first_unreadable) first_unreadable = error;
}

void ReadState::add_markers() {
    for (const std::string& path : required_paths_)
        add_file(std::make_shared<const File>(File{path, ""}), Role::marker);
}

Result<> ReadState::check_limits() const {
    if (directory.is_cancelled()) return make_error("Reading was cancelled.");
    if (mod.files.size() > max_files) {
        return make_error("With {}, more than the limit of {} files are in use.", mod.files[max_files].file->name,
                          max_files);
    }
    if (byte_count_ > max_total_bytes) {
        return make_error("With {}, the files pass the limit of 96 MB in all.", mod.files.back().file->name);
    }
    return {};
}

bool ReadState::allows(Extension extension) const {
    const ModOptions& options = mod.options;
    if (extension == Extension::ares) return options.ares.value_or(true);
    if (extension == Extension::phobos) return options.phobos.value_or(true);
    return extension == Extension::none || options.vinifera.value_or(true);
}

}  // namespace leptoscope::westwood
