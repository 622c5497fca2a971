# Dear ImGui, less the parts that the playground never uses.

set(tools $ENV{LEPTOSCOPE_TOOLS})
if(NOT tools)
    set(tools ${PROJECT_SOURCE_DIR}/.tools)
endif()
file(MAKE_DIRECTORY ${tools})
execute_process(COMMAND ${CMAKE_COMMAND} -E env LEPTOSCOPE_TOOLS=${tools} sh deploy/toolchain/imgui.sh
                WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND_ERROR_IS_FATAL ANY)

set(sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_glfw.cpp
            backends/imgui_impl_opengl3.cpp)
list(TRANSFORM sources PREPEND ${tools}/imgui/)
add_library(imgui STATIC ${sources})
target_include_directories(imgui SYSTEM PUBLIC ${tools}/imgui ${tools}/imgui/backends)
target_compile_options(imgui PRIVATE ${shipped_options} -w)

set(unused DEMO_WINDOWS DEBUG_TOOLS OBSOLETE_FUNCTIONS FILE_FUNCTIONS DEFAULT_SHELL_FUNCTIONS DEFAULT_FONT)
list(TRANSFORM unused PREPEND IMGUI_DISABLE_)
target_compile_definitions(imgui PUBLIC ${unused} IMGUI_IMPL_OPENGL_ES3 IMGUI_USE_WCHAR32 ImDrawIdx=unsigned)
