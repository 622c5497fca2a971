// Announces one changed answer to screen readers, once the changes have paused.
import type { Readout } from "../../package/types/scenes.ts";
import { getElementById } from "../dom.ts";

const debounceMs = 600;

export function createAnnouncer(): (readouts: Readout[]) => void {
    const liveRegion = getElementById("changed-answer");
    let previousLines: string[] | undefined;
    let timer: number | undefined;

    return (readouts) => {
        const lines = readouts.map(({ title, answer }) => `${title}: ${answer}`);
        previousLines ??= lines;
        if (!lines.includes(liveRegion.textContent ?? "")) liveRegion.replaceChildren();
        clearTimeout(timer);
        timer = window.setTimeout(() => {
            const changedLine = lines.find((line) => !previousLines?.includes(line));
            previousLines = lines;
            if (changedLine) liveRegion.textContent = changedLine;
        }, debounceMs);
    };
}
