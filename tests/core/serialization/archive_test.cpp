#include <doctest/doctest.h>

#include <set>

#include "core/serialization/file_store.hpp"
#include "core/serialization/json_archive.hpp"
#include "core/serialization/packed_archive.hpp"
#include "tests/support/results.hpp"

namespace leptoscope::testing {
namespace {

/// `blue` was added in format 2, in front of the others.
enum class Color { blue, green, red };
constexpr EnumCode color_codes[] = {{Color::red, 0, "red"}, {Color::green, 1, "green"}, {Color::blue, 2, "blue", 2}};

struct Record {
    Color color = Color::green;
    int weight = 7;
    bool operator==(const Record&) const = default;
};

void serialize_record(Archive& archive, Record& record) {
    archive.serialize_enum("color", record.color, color_codes);
    archive.serialize_since(2, "weight", record.weight, 7,
                            [&] { archive.serialize_integer("weight", record.weight, {0, 15}); });
}

PackedWriter pack_record(Record record) {
    return write_in_oldest_version<PackedWriter>([&](Archive& archive) { serialize_record(archive, record); });
}

std::string write_json(Record record) {
    const auto writer = write_in_oldest_version<JsonWriter>([&](Archive& archive) {
        archive.serialize_version();
        serialize_record(archive, record);
    });
    return print_json(writer.get_root(), -1);
}

Result<Record> read_json(std::string_view json_text) {
    const Json root = require_value(parse_json(json_text));
    JsonReader reader(root);
    Record record{Color::red, 0};
    reader.serialize_version();
    serialize_record(reader, record);
    return reader.finish().transform([&] { return record; });
}

TEST_CASE("a value is written in the oldest version that can express it, and reads back") {
    struct Row {
        Record record;
        int expected_version;
        std::uint8_t expected_bits;
        std::string_view expected_json;
    };
    constexpr Row rows[] = {
        {{Color::green, 7}, 1, 0b1'0000000, R"({"version":1,"color":"green"})"},
        {{Color::blue, 7}, 2, 0b10'0'00000, R"({"version":2,"color":"blue"})"},
        {{Color::green, 9}, 2, 0b01'1'1001'0, R"({"version":2,"color":"green","weight":9})"},
    };
    for (const Row& row : rows) {
        CAPTURE(row.expected_json);
        const PackedWriter writer = pack_record(row.record);
        CHECK(writer.get_version() == row.expected_version);
        CHECK(writer.get_bytes() == Bytes{row.expected_bits});
        PackedReader reader(writer.get_bytes(), writer.get_version());
        Record record{Color::red, 0};
        serialize_record(reader, record);
        CHECK(reader.finish());
        CHECK(record == row.record);

        CHECK(write_json(row.record) == row.expected_json);
        CHECK(require_value(read_json(row.expected_json)) == row.record);
    }
}

TEST_CASE("a field or enumerator that is newer than the data's version is an error") {
    CHECK(get_error_reason(read_json(R"({"version":1,"color":"red","weight":1})"))
              .starts_with(R"(weight needs "version": 2)"));
    CHECK(get_error_reason(read_json(R"({"version":1,"color":"blue"})")).starts_with(R"(color needs "version": 2)"));

    const Bytes unassigned_code{0b11'0'00000};
    PackedReader reader(unassigned_code, 2);
    Record record;
    serialize_record(reader, record);
    CHECK(get_error_reason(reader.finish()) == "color is out of range");
}

TEST_CASE("with a file store, equal content is stored once and only its hash is written") {
    std::vector<SharedFile> files;
    for (const char* name : {"a.ini", "b.ini"})
        files.push_back(std::make_shared<File>(File{name, std::string(9999, 'x')}));
    const auto serialize_files = [](Archive& archive, std::vector<SharedFile>& list, FileStore& store) {
        archive.set_file_store(store);
        archive.serialize_list("files", list, 2, [&](SharedFile& file) { archive.serialize_file(file, 20); });
    };
    FileStore store;
    PackedWriter writer;
    serialize_files(writer, files, store);
    CHECK(writer.get_bytes().size() < 100);
    REQUIRE(store.get_files().size() == 1);

    FileStore reloaded_store;
    std::vector<SharedFile> reloaded;
    PackedReader failing_reader(writer.get_bytes());
    serialize_files(failing_reader, reloaded, reloaded_store);
    CHECK(get_error_reason(failing_reader.finish()) == "a.ini is no longer stored in this browser");

    reloaded_store.add_content(store.get_files().begin()->first, files[0]->bytes);
    PackedReader reader(writer.get_bytes());
    serialize_files(reader, reloaded, reloaded_store);
    REQUIRE(reader.finish());
    CHECK(*reloaded.at(0) == *files[0]);
    CHECK(*reloaded.at(1) == *files[1]);
}

TEST_CASE("a content hash changes with any bit and with the length") {
    const std::string content(41, '\0');
    std::set<std::string> hashes{compute_content_hash(content), compute_content_hash(content + '\0')};
    for (std::size_t bit = 0; bit < content.size() * 8; ++bit) {
        std::string changed = content;
        changed[bit / 8] = static_cast<char>(1 << bit % 8);
        hashes.insert(compute_content_hash(changed));
    }
    CHECK(hashes.size() == 2 + 41 * 8);
}

}  // namespace
}  // namespace leptoscope::testing
