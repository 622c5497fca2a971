// The user's preferences, in localStorage. An embed reads them and never writes.
import { isEmbedded } from "./dom.ts";
import { ignoreErrors } from "./session/ignore-errors.ts";

const prefix = "leptoscope-preference:";

export function readPreferences(): [key: string, value: string][] {
    const items: [string, string][] = ignoreErrors(() => Object.entries(localStorage)) ?? [];
    return items.filter(([name]) => name.startsWith(prefix)).map(([name, value]) => [name.slice(prefix.length), value]);
}

export function writePreference(key: string, value: string): void {
    if (!isEmbedded) ignoreErrors(() => localStorage.setItem(prefix + key, value));
}
