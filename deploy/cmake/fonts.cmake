# IBM Plex Sans, cut down to the characters that the interface uses, as fonts/regular.ttf and fonts/bold.ttf.

find_program(PYFTSUBSET pyftsubset REQUIRED)
find_path(PLEX_DIR IBMPlexSans-Regular.ttf PATH_SUFFIXES fonts share/fonts/truetype/ibm-plex PATHS ${host_prefixes}
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)

# ASCII, the no-break space, and ° ± ² · ½ × ÷ Δ σ – — ‘ ’ “ ” … ← ↑ → ↓ − √ ≈ ≤ ≥. The browser draws any other.
set(characters 20-7E,A0,B0-B2,B7,BD,D7,F7,394,3C3,2013,2014,2018,2019,201C,201D,2026,2190-2193,2212,221A,2248,2264,2265)

file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/fonts)

function(add_font_subset name weight)
    set(font ${PLEX_DIR}/IBMPlexSans-${weight}.ttf)
    add_custom_command(OUTPUT fonts/${name}.ttf DEPENDS ${font} VERBATIM
        COMMAND ${PYFTSUBSET} ${font} --output-file=fonts/${name}.ttf --unicodes=${characters}
                --no-hinting --layout-features= --name-IDs=0 --drop-tables+=GPOS,GSUB,GDEF,meta)
endfunction()

add_font_subset(regular Regular)
add_font_subset(bold SemiBold)
add_custom_target(fonts DEPENDS fonts/regular.ttf fonts/bold.ttf)
