// Connects the compiled `Playground` to the page: the proxies, the display, the pointers and the on-screen keyboard.
import type { Playground } from "#playground";
import { connectReadoutPanel, showReadoutPanel } from "./accessibility/readout-panel.ts";
import { watchDisplay } from "./display.ts";
import { getProxyRoot, isEmbedded } from "./dom.ts";
import { DomProxies } from "./dom-proxies.ts";
import type { FrameScheduler } from "./frame-scheduler.ts";
import { drawGlyph } from "./glyphs.ts";
import { addPointerListeners } from "./input/pointers.ts";
import { addSignButton, trackScreenKeyboard } from "./input/screen-keyboard.ts";
import { announce } from "./messages.ts";
import type { ProxyHost } from "./proxy-host.ts";

function createProxyHost(proxies: DomProxies): ProxyHost {
    return {
        updateControl: (control) => proxies.updateControl(control),
        arrangeRegions: (regions) => proxies.arrangeRegions(regions),
        focusControl: (id) => proxies.focusControl(id),
        scrollToTop: (regionName) => proxies.scrollToTop(regionName),
        setCursor: (cursor) => getProxyRoot().style.setProperty("--cursor", cursor),
        announceStatus: (status) => announce(status),
        showReadouts: showReadoutPanel,
        drawGlyph,
    };
}

function connectPlayground(playground: Playground, scheduler: FrameScheduler, proxies: DomProxies): void {
    proxies.connect(playground, scheduler);
    connectReadoutPanel(playground, scheduler);
    document.fonts.add(new FontFace("Leptoscope Sans", playground.getFontFile()));
    watchDisplay(playground, scheduler);
    addPointerListeners(playground, scheduler);
    addSignButton();
    if (!isEmbedded) trackScreenKeyboard();
}

export interface Interface {
    /** Passed to the playground's constructor. */
    proxyHost: ProxyHost;
    /** Call before the first update. */
    start(playground: Playground, scheduler: FrameScheduler): void;
}

export function createInterface(): Interface {
    const proxies = new DomProxies();
    return {
        proxyHost: createProxyHost(proxies),
        start: (playground, scheduler) => connectPlayground(playground, scheduler, proxies),
    };
}
