// The manual's theme has its icons in data: addresses, which the security policy does not allow.
import { hash } from "node:crypto";
import type { Plugin } from "vitepress";

/** Moves the icons in the bundled style sheets into files under `base`. */
export function createIconFilesPlugin(base: string): Plugin {
    return {
        name: "icons-as-files",
        enforce: "post",
        generateBundle(_, bundle) {
            const emit = (_match: string, encoded: string) => {
                const source = decodeURIComponent(encoded);
                const fileName = `assets/icon.${hash("sha256", source).slice(0, 8)}.svg`;
                if (!(fileName in bundle)) this.emitFile({ type: "asset", fileName, source });
                return `url(${base}${fileName})`;
            };
            for (const file of Object.values(bundle)) {
                if (file.type !== "asset" || !file.fileName.endsWith(".css")) continue;
                file.source = String(file.source).replace(/url\("data:image\/svg\+xml[^,]*,([^"]*)"\)/g, emit);
            }
        },
    };
}
