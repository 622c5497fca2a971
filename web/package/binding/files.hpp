// A caller's files as arguments: `{ name, content }`, or in a list also `{ name, size, read }`.
#pragma once

#include "core/westwood/files/file_system.hpp"
#include "web/package/binding/input.hpp"

namespace leptoscope::package {

void read_value(const Input& input, File& file);

/// Copies nothing into wasm's memory until it is read. Valid until the module's call returns.
struct FileList {
    std::shared_ptr<const westwood::FileSystem> file_system{};
};

void read_value(const Input& input, FileList& files);

}  // namespace leptoscope::package
