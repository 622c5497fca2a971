import { readFileSync, statSync } from "node:fs";

const maxTextBytes = 32 << 20;

/** Reads a UTF-8 file, without its byte-order mark. The path "-" is standard input. */
export function readTextFile(path: string): string {
    if (path !== "-" && statSync(path).size > maxTextBytes) {
        throw new Error(`${path} is larger than the limit of ${maxTextBytes >> 20} MB.`);
    }
    // Reading `process.stdin` would make descriptor 0 non-blocking.
    const text = new TextDecoder().decode(readFileSync(path === "-" ? 0 : path));
    if (text.includes("\0")) throw new Error(`${path} is binary or UTF-16. Save it as UTF-8 text.`);
    return text;
}
