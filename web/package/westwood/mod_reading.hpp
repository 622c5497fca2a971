// The options with which a mod is read, and the plain values that describe the reading.
#pragma once

#include "core/westwood/files/mod.hpp"
#include "web/package/binding/files.hpp"
#include "web/package/binding/output.hpp"

namespace leptoscope::package {

/// `ModOptions` as an object, or only the game as a string.
struct ReadOptions {
    westwood::ModOptions mod_options{};
    Callback on_progress{};
};

void read_value(const Input& input, ReadOptions& options);
void write_value(Output& output, const ReadOptions& options);
void write_value(Output& output, const westwood::Diagnostic& diagnostic);

/// Refers to `options`, which must outlive it.
westwood::ProgressCallback create_progress_callback(const ReadOptions& options);
Result<westwood::Mod> read_mod_files(const FileList& files, const ReadOptions& options);

/// What was read and what was found: the fields that `readFiles` and `loadMod` share.
Output describe_reading(const westwood::Mod& mod);

}  // namespace leptoscope::package
