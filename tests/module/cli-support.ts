import { spawnSync } from "node:child_process";

/** Runs the built command to its end. */
export function runCli(args, { input } = {}) {
    const options = { input, encoding: "utf8", maxBuffer: 1 << 28 };
    return spawnSync(process.execPath, ["build/dist/command.js", ...args], options);
}

export function runCliJson(args, options) {
    const { status, stdout, stderr } = runCli([...args, "--json"], options);
    if (status === 2) throw new Error(stderr);
    return { status, data: JSON.parse(stdout) };
}
