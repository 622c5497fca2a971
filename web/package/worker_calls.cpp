// The calls that only the playground's Worker uses. They are not part of the module's interface.
#include "core/scene/westwood/import/import.hpp"
#include "web/package/binding/define.hpp"
#include "web/package/binding/files.hpp"

namespace leptoscope::package {
namespace {

Output convert_file(const SharedFile& file) {
    return make_object({{"name", file->name}, {"bytes", convert_to_bytes(file->bytes)}});
}

Output convert_scan(const westwood::DirectoryScan& scan) {
    return make_object({{"files", make_array(scan.files, convert_file)}, {"listing", scan.listing}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(worker) {
    define_function(
        "worker.scanDirectory", {"files", "options", "onProgress"},
        [](const FileList& files, const std::string& options, const Callback& on_progress) {
            const auto report_progress = [&](const westwood::ReadProgress& progress) {
                return on_progress.should_continue(val(std::string(progress.path)));
            };
            return westwood::scan_directory(*files.file_system, options, report_progress).transform(convert_scan);
        });
}

}  // namespace leptoscope::package
