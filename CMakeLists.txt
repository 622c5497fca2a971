cmake_minimum_required(VERSION 3.25)
project(leptoscope VERSION 0.1.0 LANGUAGES CXX)

option(LEPTOSCOPE_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(LEPTOSCOPE_SANITIZE "Build with ASan and UBSan, and add the fuzz targets (clang only)" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(deploy/cmake/dependencies.cmake)
include(deploy/cmake/flags.cmake)

add_subdirectory(core)
if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
    add_subdirectory(web)
endif()
if(LEPTOSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
