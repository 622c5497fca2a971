// Bundles the page and the compiled playground into build/site/.
import { resolve } from "node:path";
import { defineConfig } from "vite";
import { modulePath } from "../package/vite.config.ts";
import { addSecurityPolicy } from "./security-policy.ts";

const workerFileNames = "assets/worker/[name]-[hash].js";

export default defineConfig(({ mode }) => {
    const isDevelopment = mode === "development";
    const playgroundPath = resolve("build/wasm/web", isDevelopment ? "playground_dev" : "playground");
    return {
        base: "./",
        publicDir: "web/public",
        logLevel: "warn",
        resolve: {
            alias: [
                { find: /^#playground$/, replacement: `${playgroundPath}.mjs` },
                { find: /^#playground\.wasm$/, replacement: `${playgroundPath}.wasm?url` },
                { find: /^#module$/, replacement: modulePath },
            ],
        },
        plugins: [
            {
                name: "security-policy",
                transformIndexHtml: { order: "post", handler: (html) => addSecurityPolicy(html) },
            },
        ],
        worker: {
            format: "es",
            // Apart from the assets that every visit loads.
            rolldownOptions: { output: { entryFileNames: workerFileNames, chunkFileNames: workerFileNames } },
        },
        build: {
            emptyOutDir: false,
            outDir: "build/site",
            target: "es2022",
            minify: !isDevelopment,
            assetsInlineLimit: 0,
            modulePreload: { polyfill: false },
            reportCompressedSize: false,
        },
    };
});
