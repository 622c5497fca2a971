# Rejects compilers that are older than the ones the project is tested with.

function(require_version name actual_version minimum_version)
    if(actual_version VERSION_LESS minimum_version)
        message(FATAL_ERROR "Leptoscope requires ${name} ${minimum_version} or newer; found ${actual_version}.")
    endif()
endfunction()

if(EMSCRIPTEN)
    require_version(Emscripten "${EMSCRIPTEN_VERSION}" 4.0.9)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    require_version(GCC "${CMAKE_CXX_COMPILER_VERSION}" 16)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    require_version(Clang "${CMAKE_CXX_COMPILER_VERSION}" 21)
endif()
