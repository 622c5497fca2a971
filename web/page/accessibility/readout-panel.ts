// `#readouts`: the inspector's readouts as HTML. It is visible, as a panel, while it has the focus.
import type { Playground } from "#playground";
import type { Readout } from "../../package/types/scenes.ts";
import { focusViewport, getElementById, setChildren } from "../dom.ts";
import type { FrameScheduler } from "../frame-scheduler.ts";
import { Throttle } from "../throttle.ts";
import { createAnnouncer } from "./announcer.ts";
import { createMapTable } from "./map-table.ts";
import { createArticle } from "./readout.ts";

/** Laying out the text costs more than drawing a frame, so during a drag it is refreshed only this often. */
const dragIntervalMs = 500;

export const showReadoutPanel = (): void => getElementById("readouts").focus({ preventScroll: true });

export function connectReadoutPanel(playground: Playground, scheduler: FrameScheduler): void {
    const announceChange = createAnnouncer();
    const updateMapTable = createMapTable(playground);
    // An unchanged readout keeps its element, and with it a screen reader's position and the text selection.
    let articles = new Map<string, HTMLElement>();

    getElementById("readouts").hidden = false;
    getElementById("close-readouts").addEventListener("click", focusViewport);
    const throttle = new Throttle(100, () => {
        const readouts: Readout[] = JSON.parse(playground.readouts());
        articles = new Map(
            readouts.map((readout) => {
                const json = JSON.stringify(readout);
                return [json, articles.get(json) ?? createArticle(readout)];
            }),
        );
        setChildren(getElementById("answers"), [...articles.values()]);
        updateMapTable();
        announceChange(readouts);
        document.title = `${playground.getSession().getTitle()} – Leptoscope`;
    });

    let timer: number | undefined;
    const requestRefresh = (): void => {
        clearTimeout(timer);
        timer = undefined;
        throttle.request();
    };
    scheduler.addUpdateListener(({ hasSceneChanged, hasSettled }) => {
        if (hasSettled) requestRefresh();
        else if (hasSceneChanged) timer ??= window.setTimeout(requestRefresh, dragIntervalMs);
    });
}
