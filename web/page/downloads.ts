// Files for the user to save.
import type { Playground } from "#playground";
import { createElement, getElementById } from "./dom.ts";
import type { FrameScheduler } from "./frame-scheduler.ts";

export function downloadBlob(name: string, content: Blob): void {
    const url = URL.createObjectURL(content);
    createElement("a", { href: url, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export function downloadScreenshot(name: string, playground: Playground, scheduler: FrameScheduler): void {
    // The WebGL drawing buffer is cleared after compositing, so draw again and copy at once.
    requestAnimationFrame(() => {
        playground.setImageExport(true);
        scheduler.drawFrame();
        getElementById<HTMLCanvasElement>("canvas").toBlob((image) => image && downloadBlob(name, image));
        playground.setImageExport(false);
        scheduler.drawFrame();
    });
}
