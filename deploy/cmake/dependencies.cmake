# Header-only libraries: the installed headers if there are any, or else the release pinned in environment.yml.

include(FetchContent)

string(REPLACE ":" ";" host_prefixes "$ENV{PATH}")
list(TRANSFORM host_prefixes APPEND /..)

# If the host has `directory` among its headers, symlinks it into the build and sets `result` to the include path. The
# headers beside it must stay hidden: they may be the host's C library, which Emscripten cannot use, or another iconv.
function(link_host_headers result directory)
    find_path(${directory}_HOST_DIR ${directory} PATHS ${host_prefixes} PATH_SUFFIXES include NO_CMAKE_FIND_ROOT_PATH)
    if(${directory}_HOST_DIR)
        set(include_directory ${PROJECT_BINARY_DIR}/host_headers)
        file(MAKE_DIRECTORY ${include_directory})
        file(CREATE_LINK ${${directory}_HOST_DIR}/${directory} ${include_directory}/${directory} SYMBOLIC COPY_ON_ERROR)
        set(${result} ${include_directory} PARENT_SCOPE)
    endif()
endfunction()

# Defines the imported target `name`::`name`. `@version@` in URL is replaced with the pinned version.
function(add_header_library name)
    cmake_parse_arguments(PARSE_ARGV 1 library "" "DIRECTORY;URL;INCLUDE" "")
    set(include_directory "")
    link_host_headers(include_directory ${library_DIRECTORY})
    if(NOT include_directory)
        file(STRINGS ${PROJECT_SOURCE_DIR}/environment.yml pin REGEX "- ${name}=([^ ]+) # sha256 (.+)")
        set(version ${CMAKE_MATCH_1})
        set(digest ${CMAKE_MATCH_2})
        string(CONFIGURE ${library_URL} url @ONLY)
        # SOURCE_SUBDIR names a directory that does not exist, so that the library's own build is skipped.
        FetchContent_Declare(${name} URL ${url} URL_HASH SHA256=${digest} SOURCE_SUBDIR none)
        FetchContent_MakeAvailable(${name})
        set(include_directory ${${name}_SOURCE_DIR}/${library_INCLUDE})
    endif()
    add_library(${name}::${name} INTERFACE IMPORTED)
    target_include_directories(${name}::${name} INTERFACE ${include_directory})
endfunction()

add_header_library(nlohmann_json DIRECTORY nlohmann INCLUDE include
                   URL [[https://github.com/nlohmann/json/archive/v@version@.tar.gz]])
if(LEPTOSCOPE_TESTS)
    add_header_library(doctest DIRECTORY doctest INCLUDE .
                       URL [[https://github.com/doctest/doctest/archive/v@version@.zip]])
endif()
