#pragma once

#include "web/ui/painter.hpp"

namespace leptoscope::web::icons {

inline constexpr Icon undo{"M7 4 3 8 7 12 M3 8 13 8 16 10 17 12 16 14 13 16 9 16"};
inline constexpr Icon redo{"M13 4 17 8 13 12 M17 8 7 8 4 10 3 12 4 14 7 16 11 16"};
inline constexpr Icon share{"M10 13 10 3 M6 6 10 2 14 6 M4 11 4 17 16 17 16 11"};
inline constexpr Icon examples{
    "M3 3 8 3 8 8 3 8Z M12 3 17 3 17 8 12 8Z M3 12 8 12 8 17 3 17Z M12 12 17 12 17 17 12 17Z"};
inline constexpr Icon files{"M2 4 8 4 10 7 18 7 18 16 2 16Z"};
inline constexpr Icon help{"O10 10 8 M7 8 8 6 10 5 12 6 13 8 10 10 10 12 M10 13 10 15"};
inline constexpr Icon menu{"M3 5 17 5 M3 10 17 10 M3 15 17 15"};
inline constexpr Icon close{"M5 5 15 15 M15 5 5 15"};
inline constexpr Icon plus{"M5 10 15 10 M10 5 10 15"};
inline constexpr Icon minus{"M5 10 15 10"};
inline constexpr Icon up{"M6 12 10 8 14 12"};
inline constexpr Icon down{"M6 8 10 12 14 8"};
inline constexpr Icon left{"M12 6 8 10 12 14"};
inline constexpr Icon right{"M8 6 12 10 8 14"};
inline constexpr Icon check{"M6 10 9 13 14 7"};
inline constexpr Icon play{"M7 5 15 10 7 15F"};
inline constexpr Icon pause{"M7 5 7 15 M13 5 13 15"};
inline constexpr Icon pointer{"M5 3 16 10 11 12 8 17Z"};
inline constexpr Icon place{"M5 11 1 13 10 18 19 13 15 11 M10 2 10 12 M5 7 15 7"};
inline constexpr Icon trash{"M3 6 17 6 M8 6 8 3 12 3 12 6 M5 6 6 17 14 17 15 6"};
inline constexpr Icon search{"O9 9 5 M13 13 17 17"};
inline constexpr Icon reset{"M5 4 5 8 9 8 M5 8 8 5 11 5 14 7 15 10 14 13 11 15 8 15 6 13"};
inline constexpr Icon fit{"M3 7 3 3 7 3 M13 3 17 3 17 7 M17 13 17 17 13 17 M7 17 3 17 3 13 O10 10 2"};
inline constexpr Icon route{"O4 16 2 O16 4 2 M6 15 12 14 13 11 7 9 8 6 14 5"};
inline constexpr Icon logo{"M10 2 19 7 10 12 1 7Z M1 13 10 18 19 13"};

}  // namespace leptoscope::web::icons
