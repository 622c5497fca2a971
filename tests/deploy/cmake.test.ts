// The CMake package in a project of its own, running the manual's samples.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import { getExpectedOutput, readSamples } from "./samples.ts";
import { createTempDirectory, runCommand } from "./support.ts";

const [installed, fetched] = readSamples("cpp.md", "cmake");
const programs = readSamples("cpp.md", "cpp");

async function checkProject(t, recipe, options) {
    const cwd = createTempDirectory(t, {
        "CMakeLists.txt": `cmake_minimum_required(VERSION 4.4)
            project(app CXX)
            set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
            add_executable(app sample\${SAMPLE}.cpp)
            ${recipe}`,
        ...Object.fromEntries(programs.map((code, index) => [`sample${index}.cpp`, code])),
    });
    for (const [index, program] of programs.entries()) {
        await runCommand(`cmake -B build -G Ninja -DCMAKE_CXX_COMPILER=g++ -DSAMPLE=${index} ${options}`, { cwd });
        await runCommand("cmake --build build", { cwd });
        assert.equal(await runCommand("build/app", { cwd }), getExpectedOutput(program));
    }
}

test("the CMake package from an install", async (t) => {
    const prefix = createTempDirectory(t);
    await runCommand(`. deploy/toolchain/environment.sh
               build_targets gcc leptoscope_core
               cmake --install build/gcc --prefix "${prefix}"`);
    await checkProject(t, installed, `-DCMAKE_PREFIX_PATH="${prefix}"`);
});

test("the CMake package from a git URL", async (t) => {
    const commit = (await runCommand("git rev-parse HEAD")).trim();
    const recipe = fetched.replace("GIT_TAG main", `GIT_TAG ${commit}`);
    const sources = `-DLEPTOSCOPE_URL="file://${resolve()}" -DCMAKE_PREFIX_PATH="$LEPTOSCOPE_TOOLS/env"`;
    await checkProject(t, recipe, sources);
});
