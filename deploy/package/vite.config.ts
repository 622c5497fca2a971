// Bundles the module and the command into build/dist/, so that the package has no dependencies.
import { resolve } from "node:path";
import { defineConfig } from "vite";

export const modulePath = resolve("build/wasm/web/package/module.mjs");

export default defineConfig({
    logLevel: "warn",
    resolve: { alias: { "#module": modulePath } },
    ssr: { noExternal: true },
    build: {
        ssr: true,
        outDir: "build/dist",
        target: "es2024",
        rolldownOptions: {
            input: { index: "web/package/index.ts", command: "web/cli/main.ts" },
            output: { chunkFileNames: "[name]-chunk.js" },
        },
    },
});
