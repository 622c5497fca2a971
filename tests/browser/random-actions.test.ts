// Seeded random input. The events are made in the page, since 10,000 sent from outside would take many minutes.
import { expect, getReadouts, openPlayground, test } from "./support/playground.ts";

function captureWasmMemory() {
    for (const name of ["instantiate", "instantiateStreaming"]) {
        const instantiate = WebAssembly[name];
        WebAssembly[name] = async (...args) => {
            const result = await instantiate(...args);
            const { exports } = result.instance ?? result;
            window.memory ??= Object.values(exports).find((entry) => entry instanceof WebAssembly.Memory);
            return result;
        };
    }
}

async function performRandomActions(seed) {
    let state = seed;
    const nextInt = (limit) => {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
        return Math.floor((state / 2 ** 32) * limit);
    };
    // The button for a random landscape draws on this.
    crypto.getRandomValues = (view) =>
        Object.assign(
            view,
            view.map(() => nextInt(256)),
        );
    const pickRandom = (choices) => choices[nextInt(choices.length)];
    const keys = [..."1234567[]wasdqef+- ?", "Enter", "Escape", "Delete", "PageUp", "PageDown"];
    keys.push("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight");
    // The gallery and a main panel replace the viewport.
    const getViewport = () => document.querySelector(".viewport") ?? document.body;
    const dispatchKey = (details) =>
        getViewport().dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, ...details }));
    let position = {};
    const dispatchPointer = (type) => {
        const { x, y, width, height } = getViewport().getBoundingClientRect();
        if (type === "pointermove") position = { clientX: x + nextInt(width), clientY: y + nextInt(height) };
        const device = pickRandom([
            { pointerId: 1 },
            { pointerId: 1 },
            { pointerId: 2 + nextInt(2), pointerType: "touch" },
        ]);
        const buttons = type === "pointerup" ? 0 : pickRandom([1, 1, 1, 2]);
        getViewport().dispatchEvent(new PointerEvent(type, { bubbles: true, buttons, ...position, ...device }));
    };
    const operateControl = () => {
        const proxy = pickRandom(document.querySelectorAll("#proxies :is(button, select, input, .table td)"));
        // Files has the recent scenes, which storage gives in its own time, so no two runs would be alike.
        if (/Files|Save|PNG|CSV|Open|Choose|Plan|Hint|Print|Import|Export|Copy|Share|as text/.test(proxy.ariaLabel))
            return;
        // A frame of the gallery costs as much as dozens of others, so a card is opened at once.
        if (proxy.ariaLabel === "Examples") {
            proxy.click();
            return pickRandom(document.querySelectorAll("[role=group][aria-label=Examples] button")).click();
        }
        if (proxy.matches("button, td")) return proxy.click();
        proxy.value = proxy.matches("select")
            ? nextInt(proxy.length)
            : pickRandom([0, 3, -1, 255, 2 ** 31, "", "x", 0.5]);
        proxy.dispatchEvent(new Event(proxy.matches(".search") ? "input" : "change"));
    };
    const actions = [
        ...["pointermove", "pointermove", "pointerdown", "pointerup", "pointerup"].map(
            (type) => () => dispatchPointer(type),
        ),
        () =>
            getViewport().dispatchEvent(
                new WheelEvent("wheel", { bubbles: true, deltaY: nextInt(400) - 200, ...position }),
            ),
        () => dispatchKey({ key: pickRandom(keys) }),
        () => dispatchKey({ key: pickRandom(keys), shiftKey: true }),
        () => dispatchKey({ key: pickRandom(["z", "y"]), ctrlKey: true }),
        operateControl,
    ];
    let count = 0;
    // Playback goes by the clock, so that is counted too.
    performance.now = () => 1e6 + 16 * (1000 * seed + count);
    for (; count < 1000; count++) pickRandom(actions)();
    await new Promise(requestAnimationFrame);
    // The heap's high-water mark: memory that was never used is still zero.
    return 4 * new Uint32Array(window.memory.buffer).findLastIndex(Boolean);
}

test("10,000 random actions leave no error and no growth in memory", async ({ page, context }) => {
    test.slow();
    await page.setViewportSize({ width: 900, height: 560 });
    await page.addInitScript(captureWasmMemory);
    await openPlayground(page);
    const device = await context.newCDPSession(page);
    const runRound = async (round) => {
        await page.evaluate((start) => window.leptoscope.load(start), round % 2 ? "#sentinel" : "#westwood");
        return page.evaluate(performRandomActions, (round % 10) + 1);
    };
    // The ten seeds repeat, since a new one may reach a larger scene, whose peak would be mistaken for a leak.
    // Few actions are edits, so the undo history takes some 25 rounds to fill: these, and the first half of the rest.
    for (let round = 0; round < 24; round++) await runRound(round);
    const measureScriptHeap = async () => {
        await device.send("HeapProfiler.collectGarbage");
        return (await device.send("Runtime.getHeapUsage")).usedSize;
    };
    const rounds = [];
    for (let round = 24; round < 34; round++) {
        rounds.push({ wasm: await runRound(round), script: await measureScriptHeap() });
    }
    expect(rounds[9].wasm - rounds[4].wasm, JSON.stringify(rounds)).toBeLessThan(2e6);
    // Autosaves that are still being written hold memory for a while. A leak would not drain.
    const scriptBaseline = Math.min(...rounds.slice(0, 5).map(({ script }) => script));
    await expect.poll(measureScriptHeap, { timeout: 60_000 }).toBeLessThan(scriptBaseline + 1e6);
    expect((await getReadouts(page)).length).toBeGreaterThan(0);
});
