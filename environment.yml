# The toolchain that ./run installs into .tools/env. Emscripten determines the version of clang.
# Where a header library is not installed, CMake downloads this version's source archive and checks this digest.
channels: [conda-forge, nodefaults]
dependencies:
  - ccache=4.14
  - clang=21.1.8
  - clangxx=21.1.8
  - cmake=4.4.4
  - compiler-rt=21.1.8
  - doctest=2.5.2 # sha256 988fd276cd1c2786790776cd8d9715766d21b45718256bff123a30379a6352a7
  - emscripten=4.0.9
  - font-ttf-ibm-plex-sans=1.1.0
  - fonttools=4.67.0
  - glm=1.0.3
  - ninja=1.13.2
  - nlohmann_json=3.12.0 # sha256 4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187
  - nodejs=26.10.0
  - python=3.13
