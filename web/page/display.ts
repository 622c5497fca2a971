// Reports the canvas's size, the pixel ratio and the user's preferences whenever they change.
import type { Playground } from "#playground";
import { getProxyRoot } from "./dom.ts";
import type { FrameScheduler } from "./frame-scheduler.ts";

export function watchDisplay(playground: Playground, scheduler: FrameScheduler): void {
    const darkQuery = matchMedia("(prefers-color-scheme: dark)");
    const touchQuery = matchMedia("(pointer: coarse)");

    const reportDisplay = (): void => {
        const { width, height } = getProxyRoot().getBoundingClientRect();
        playground.setDisplay({
            width,
            height,
            pixelWidth: Math.round(width * devicePixelRatio),
            pixelHeight: Math.round(height * devicePixelRatio),
            isDark: darkQuery.matches,
            isTouch: touchQuery.matches,
        });
        scheduler.requestFrame();
    };
    const watchPixelRatio = (): void => {
        reportDisplay();
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
    };

    for (const query of [darkQuery, touchQuery]) query.addEventListener("change", reportDisplay);
    new ResizeObserver(reportDisplay).observe(getProxyRoot());
    watchPixelRatio();
}
