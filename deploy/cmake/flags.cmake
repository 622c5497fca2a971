# Compiler and linker flags that every target of the project shares.

# Fused multiply-add would round differently from wasm and from the games.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)

if(LEPTOSCOPE_SANITIZE)
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -D_GLIBCXX_ASSERTIONS)
    add_link_options(${sanitizers})
endif()

if(EMSCRIPTEN)
    # Small by default. The engines ask for -O3 themselves.
    add_compile_options(-Oz -msimd128)
    add_link_options(-Wno-version-check -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc -sSTACK_SIZE=1MB)
    set(shipped_options -fno-exceptions -fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
    set(module_options -fno-exceptions -fno-rtti -lembind -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)
endif()

# Precompiles the library headers that most sources include, and any in ARGN. Parsing them is over half the cost of
# compiling a file.
function(precompile_library_headers target)
    set(headers algorithm array bit cmath cstdint cstdlib expected functional limits map memory numeric optional span
                string string_view tuple utility variant vector ${ARGN})
    list(TRANSFORM headers REPLACE .+ <\\0>)
    target_precompile_headers(${target} PRIVATE ${headers})
    # ccache may return a header that was precompiled in another checkout. Its contents are identical, but clang would
    # reject it for the paths and timestamps that it records.
    if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_compile_options(${target} PRIVATE "SHELL:-Xclang -fno-pch-timestamp -Xclang -fno-validate-pch")
    endif()
endfunction()
