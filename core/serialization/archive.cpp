#include "core/serialization/archive.hpp"

#include <algorithm>

#include "core/serialization/file_store.hpp"

namespace leptoscope {

Result<> Archive::get_result() const {
    if (error_) return std::unexpected(*error_);
    return {};
}

void Archive::reject(std::string_view name, std::string_view reason) {
    if (!error_) error_ = Error{format_text("{} {}", get_field_path(name), reason)};
}

void Archive::reject(std::string_view name, const Error& cause) {
    // The message is embedded in another, which has its own full stop.
    reject(name, format_text("cannot be used: {}", std::string_view(cause.reason).substr(0, cause.reason.size() - 1)));
}

void Archive::serialize_version() {
    int version = version_;
    serialize_integer("version", version, {1, 65535});
    if (version <= latest_format_version) {
        version_ = version;
    } else {
        reject("version",
               format_text("{} is from a newer Leptoscope; this one reads up to {}", version, latest_format_version));
    }
}

void Archive::require_version(int version) { required_version_ = std::max(required_version_, version); }

bool Archive::serialize_extension(int first_version, std::string_view name, bool is_default) {
    if (!is_default) require_version(first_version);
    return process_extension(first_version, name, is_default);
}

bool Archive::process_extension(int first_version, std::string_view name, bool is_default) {
    return version_ >= first_version && serialize_presence(name, !is_default);
}

int Archive::serialize_enum_value(std::string_view name, int value, std::span<const EnumCode> codes) {
    const auto current = std::ranges::find(codes, value, &EnumCode::value);
    if (is_reading()) {
        const EnumCode& stored = process_enum(name, codes.front(), codes);
        return has_failed() ? value : stored.value;
    }
    if (current == codes.end()) {
        reject(name, format_text("has no code for the value {}", value));
    } else {
        require_version(current->first_version);
        if (current->first_version <= version_) process_enum(name, *current, codes);
    }
    return value;
}

const EnumCode& Archive::process_enum(std::string_view name, const EnumCode& current, std::span<const EnumCode> codes) {
    int max_code = 0;
    for (const EnumCode& entry : codes) {
        if (entry.first_version <= version_) max_code = std::max(max_code, entry.code);
    }
    const std::int64_t code = process_integer(name, current.code, {0, max_code});
    const auto found = std::ranges::find(codes, code, &EnumCode::code);
    if (found != codes.end() && found->first_version <= version_) return *found;
    reject(name, "is out of range");
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): `current` is an element of `codes`.
    return current;
}

void Archive::serialize_file(SharedFile& file, std::size_t max_name_bytes) {
    const bool is_stored_by_hash = file_store_ != nullptr && version_ >= 2;
    File copy{.name = is_reading() ? "" : file->name, .bytes = {}};
    serialize_string("name", copy.name, max_name_bytes);
    if (is_stored_by_hash) {
        std::string hash = is_reading() ? "" : file_store_->add_file(file);
        serialize_string("hash", hash, max_content_hash_length);
        if (!is_reading()) return;
        file = file_store_->find_file(hash, copy.name);
        if (file) return;
        reject(copy.name, "is no longer stored in this browser");
    } else {
        if (!is_reading()) copy.bytes = file->bytes;
        serialize_bytes("base64", copy.bytes, max_file_bytes);
    }
    if (is_reading()) file = std::make_shared<File>(std::move(copy));
}

}  // namespace leptoscope
