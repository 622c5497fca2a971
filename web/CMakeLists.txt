add_subdirectory(package)

include(${PROJECT_SOURCE_DIR}/deploy/cmake/imgui.cmake)
include(${PROJECT_SOURCE_DIR}/deploy/cmake/fonts.cmake)
link_host_headers(glm_include_directory glm)
if(NOT glm_include_directory)
    message(FATAL_ERROR "The playground needs the headers of glm.")
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources EXCLUDE REGEX "^package/")
add_library(front_end OBJECT ${sources})
add_dependencies(front_end fonts)
target_link_libraries(front_end PUBLIC leptoscope::core imgui)
target_include_directories(front_end SYSTEM PRIVATE ${glm_include_directory})
precompile_library_headers(front_end glm/common.hpp glm/geometric.hpp glm/mat4x4.hpp glm/vec2.hpp glm/vec3.hpp)
set(root ${PROJECT_SOURCE_DIR})
set(generated ${CMAKE_CURRENT_BINARY_DIR})
if(CMAKE_GENERATOR STREQUAL Ninja)
    # It compiles from the top of the build, and relative paths let checkouts share a compiler cache.
    file(RELATIVE_PATH root ${PROJECT_BINARY_DIR} ${root})
    file(RELATIVE_PATH generated ${PROJECT_BINARY_DIR} ${generated})
endif()
target_compile_options(front_end PRIVATE ${shipped_options} -Wno-c23-extensions --embed-dir=${root} --embed-dir=${generated})

function(add_playground name)
    add_executable(${name})
    set_target_properties(${name} PROPERTIES SUFFIX .mjs)
    target_link_libraries(${name} PRIVATE front_end)
    target_link_options(${name} PRIVATE ${module_options} ${ARGN} -sENVIRONMENT=web -sTEXTDECODER=2
        -sINCOMING_MODULE_JS_API=canvas,instantiateWasm -sUSE_GLFW=3 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
        -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_TRACK_ERRORS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
        -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0)
endfunction()

add_playground(playground_dev -O1 --profiling-funcs)
set_target_properties(playground_dev PROPERTIES EXCLUDE_FROM_ALL ON)

add_playground(playground -Oz --closure=1)
