#!/usr/bin/env node
// The `leptoscope` command.
import { serveSite } from "./serve.ts";

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
});

const [name, ...args] = process.argv.slice(2);
// Serving does not need the wasm, which the subcommands load.
if (name === undefined) await serveSite();
else process.exitCode = (await import("./commands.ts")).runSubcommand(name, args);
