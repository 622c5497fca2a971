#include "core/westwood/files/archives/string_table.hpp"

#include "core/support/text_decoding.hpp"
#include "core/westwood/files/byte_order.hpp"

namespace leptoscope::westwood {
namespace {

/// A read past the end returns nothing and invalidates the cursor.
class Cursor {
public:
    explicit Cursor(std::string_view bytes) : rest_(bytes) {}

    bool is_valid() const { return is_valid_; }
    bool is_at_end() const { return rest_.empty(); }
    void require_true(bool condition) { is_valid_ = is_valid_ && condition; }

    std::string_view read_bytes(std::uint64_t count) {
        require_true(count <= rest_.size());
        if (!is_valid_) return {};
        const std::string_view bytes = rest_.substr(0, static_cast<std::size_t>(count));
        rest_.remove_prefix(bytes.size());
        return bytes;
    }

    std::uint32_t read_number() {
        const std::string_view bytes = read_bytes(4);
        return is_valid_ ? read_uint32(bytes, 0) : 0;
    }

private:
    std::string_view rest_;
    bool is_valid_ = true;
};

StringTable::Label read_label(Cursor& cursor) {
    cursor.require_true(cursor.read_bytes(4) == " LBL");
    const std::uint32_t string_count = cursor.read_number();
    StringTable::Label label{cursor.read_bytes(cursor.read_number()), {}};
    for (std::uint32_t index = 0; index < string_count && cursor.is_valid(); ++index) {
        const std::string_view tag = cursor.read_bytes(4);
        cursor.require_true(tag == " RTS" || tag == "WRTS");
        const std::string_view text = cursor.read_bytes(std::uint64_t{2} * cursor.read_number());
        if (index == 0) label.encoded_text = text;
        if (tag == "WRTS") cursor.read_bytes(cursor.read_number());
    }
    return label;
}

}  // namespace

std::optional<std::string> StringTable::Label::decode() const {
    std::string utf16(encoded_text);
    for (char& byte : utf16) byte = static_cast<char>(~byte);
    return decode_text(utf16, "utf-16le");
}

Result<StringTable> read_string_table(const File& file) {
    constexpr std::size_t header_bytes = 24;
    Cursor cursor(file.bytes);
    const std::string_view header = cursor.read_bytes(header_bytes);
    if (!header.starts_with(" FSC")) return make_error("{} is not a string table: it has no CSF header.", file.name);

    StringTable table{.language = static_cast<std::int32_t>(read_uint32(header, 20))};
    const std::uint32_t label_count = read_uint32(header, 8);
    while (table.labels.size() < label_count && !cursor.is_at_end()) {
        table.labels.push_back(read_label(cursor));
        if (!cursor.is_valid()) {
            return make_error("{} is damaged or truncated at label {} of {}.", file.name, table.labels.size(),
                              label_count);
        }
    }
    return table;
}

}  // namespace leptoscope::westwood
