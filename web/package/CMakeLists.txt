# The npm module: the core alone. With its wasm inside the script, it loads alike in Node, browsers and bundlers.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(module ${sources})
set_target_properties(module PROPERTIES SUFFIX .mjs)
target_link_libraries(module PRIVATE leptoscope::core)
precompile_library_headers(module emscripten/bind.h)
target_compile_options(module PRIVATE ${shipped_options} -Os)
target_link_options(module PRIVATE ${module_options} -O2 --no-entry -sSINGLE_FILE -sENVIRONMENT=web)
