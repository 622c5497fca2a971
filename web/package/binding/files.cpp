#include "web/package/binding/files.hpp"

#include <set>

#include "core/westwood/files/mod.hpp"

namespace leptoscope::package {
namespace {

using westwood::FileInfo;

constexpr std::int64_t max_listed_size = std::int64_t{1} << 53;

std::string read_name(const Input& file) {
    file.require_object();
    std::string name = file["name"].read_string();
    if (name.empty()) file["name"].fail_range("must not be empty");
    return name;
}

class CallerFileSystem final : public westwood::FileSystem {
public:
    explicit CallerFileSystem(const Input& list) : list_(list.make_root("files")) {
        const std::size_t count = list.read_length();
        if (count > westwood::max_listed_files) {
            list.fail_range(format_text("must have at most {} files, not {}", westwood::max_listed_files, count));
        }
        std::set<std::string> names;
        for (std::size_t index = 0; index < count && !list.has_failed(); ++index) {
            add_file(list.get_element(index));
            const std::string& name = infos_.back().path;
            if (!names.insert(name).second) list.fail_range(format_text("has two files called {}", name));
        }
    }

    std::span<const FileInfo> list_files() const override { return infos_; }

    Result<std::string> read_slice(std::size_t index, std::uint64_t offset, std::size_t size) const override {
        const val start(static_cast<double>(offset));
        const Input source = list_.replace_value(sources_[index].value);
        if (!sources_[index].has_reader) {
            return source["subarray"].call(start, val(static_cast<double>(offset + size))).read_bytes(size);
        }
        // One unreadable file is a diagnostic, so what `read` throws does not fail the module's call.
        val error = val::undefined();
        const Input file(source.get_value(), "file", error);
        std::string bytes = file["read"].call(start, val(size)).read_bytes(std::max(size, max_file_bytes));
        if (file.has_failed()) {
            const Input message = list_.replace_value(error)["message"];
            return make_error("{}", message.get_value().isString() ? message.read_string() : "`read` failed");
        }
        if (bytes.size() != size) return make_error("expected {} bytes; received {}", size, bytes.size());
        return bytes;
    }

private:
    struct ByteSource {
        val value;  ///< The caller's file if it has `read`, and otherwise a `Uint8Array`.
        bool has_reader = false;
    };

    void add_file(const Input& file) {
        FileInfo& info = infos_.emplace_back(read_name(file));
        const Input content = file["content"];
        if (content.is_absent() && !file["read"].is_absent()) {
            file["read"].require_function();
            info.size = file["size"].read_integer(0, max_listed_size);
            sources_.push_back({file.get_value(), true});
            return;
        }
        const Input bytes = content.view_as_bytes();
        info.size = bytes["length"].read_integer(0, max_listed_size);
        // A detached array looks empty, until it is copied.
        if (info.size == 0) bytes.read_bytes();
        sources_.push_back({bytes.get_value(), false});
    }

    Input list_;
    std::vector<FileInfo> infos_;
    std::vector<ByteSource> sources_;
};

}  // namespace

void read_value(const Input& input, File& file) { file = {read_name(input), input["content"].read_bytes()}; }

void read_value(const Input& input, FileList& files) { files.file_system = std::make_shared<CallerFileSystem>(input); }

}  // namespace leptoscope::package
