#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <cstdio>

#include "tests/support/vectors.hpp"

int main(int argc, char** argv) {
    const int status = doctest::Context(argc, argv).run();
    std::printf("rows checked: %ld\n", leptoscope::testing::rows_checked);
    std::printf("files checked: %ld\n", leptoscope::testing::files_checked);
    return status;
}
