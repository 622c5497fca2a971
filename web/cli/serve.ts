// `leptoscope` without a subcommand: serves the site in LEPTOSCOPE_SITE, or else the one in the package.
import { join } from "node:path";
import { serveDirectory } from "../../deploy/site/server.ts";
import { packageDirectory } from "./package-directory.ts";

// Browsers keep autosaves by origin, so this port is tried before any free one.
const defaultPort = 8256;
export const defaultSiteUrl = `http://127.0.0.1:${defaultPort}/`;

export async function serveSite(): Promise<void> {
    const { PORT, LEPTOSCOPE_SITE: directory = join(packageDirectory, "site") } = process.env;
    try {
        const site = await (PORT
            ? serveDirectory(directory, Number(PORT))
            : serveDirectory(directory, defaultPort).catch(() => serveDirectory(directory)));
        console.log(`Leptoscope is at ${site.url}`);
    } catch (error) {
        console.error(`Cannot serve on port ${PORT}: ${(error as Error).message}`);
        process.exitCode = 1;
    }
}
