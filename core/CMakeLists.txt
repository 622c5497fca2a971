file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(leptoscope_core STATIC ${sources})
add_library(leptoscope::core ALIAS leptoscope_core)
target_compile_features(leptoscope_core PUBLIC cxx_std_23)
target_compile_options(leptoscope_core PRIVATE ${shipped_options})
target_include_directories(leptoscope_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(leptoscope_core PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
precompile_library_headers(leptoscope_core)

# Adds compiler options for the sources whose path within the core matches a regex.
function(add_source_options pattern)
    list(FILTER sources INCLUDE REGEX "/core/(${pattern})[^/]*$")
    set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS ${ARGN})
endfunction()

if(EMSCRIPTEN)
    # Speed costs download size, so only the inner loops of the maps have it.
    add_source_options("sentinel/(search/|march|exposure|gaze_heights|terrain_generator)|westwood/reach_map" -O3)
endif()
if(LEPTOSCOPE_SANITIZE)
    # Only what reads outside input guides the fuzzer, so the tests can share this build and stay quick.
    add_source_options("support/|scene/.*|westwood/files/" -fsanitize=fuzzer-no-link)
    add_source_options("sentinel/" -O2)
endif()
