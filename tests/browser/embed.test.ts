// Embeds, in an article on another origin.
import { mkdirSync, writeFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { serveDirectory } from "../../deploy/site/server.ts";
import {
    countDrawnFrames,
    createSwipe,
    dispatchTouches,
    getAlert,
    getHistoryLength,
    getTankCell,
    getTankPoint,
    installFrameCounter,
    listSaves,
    smallViewport,
    tankScene,
} from "./support/page-helpers.ts";
import {
    test as base,
    enterValue,
    expect,
    getButton,
    getLink,
    getScene,
    locatePoint,
    openPlayground,
    pressButton,
    waitUntilReady,
} from "./support/playground.ts";

/** `publish(html)` shows an article with that in it, and returns its iframes. */
const test = base.extend({
    publish: async ({ page }, use, info) => {
        const directory = info.outputPath("article");
        mkdirSync(directory, { recursive: true });
        const host = await serveDirectory(directory);
        await use(async (html) => {
            const head = '<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0">';
            writeFileSync(
                `${directory}/index.html`,
                `${head}${html}<p style="height:2000px"><input autofocus style="position:fixed;bottom:0">`,
            );
            await page.goto(host.url);
            return Promise.all((await page.$$("iframe")).map((iframe) => iframe.contentFrame()));
        });
        host.close();
    },
});
test.use({ viewport: smallViewport });

const createIframe = (site, fragment, width = "100%", height = 400) =>
    `<iframe src="${site}?embed${fragment}" width="${width}" height="${height}" style="border:0;vertical-align:top"></iframe>`;
const getScrollOffset = (page) => page.evaluate(() => scrollY);

test("Share's snippet embeds the scene, and the reader can edit, reset and take it away", async ({ page, publish }) => {
    await openPlayground(page, tankScene);
    await pressButton(page, "Share");
    await enterValue(page, "Caption", "Drag the tank");
    await page.getByRole("combobox", { name: "Pinned answer" }).selectOption({ label: "Position: Tank" });
    const getSnippet = (name) => page.getByRole("textbox", { name, exact: true }).inputValue();
    expect(await getSnippet("Link")).toBe(await getLink(page));
    expect(await getSnippet("Markdown")).toContain(`](${await getLink(page)})`);
    const original = await getScene(page);

    const [embed] = await publish(await getSnippet("Embed code"));
    await waitUntilReady(embed);
    expect(await getScene(embed)).toEqual(original);
    await expect(embed.getByRole("group", { name: "Caption" })).toHaveText("Drag the tank");
    await expect(getButton(embed, "Calculation: Position: Tank")).toBeAttached();
    await expect(page.locator("input")).toBeFocused();

    const before = [await getHistoryLength(page), embed.url(), await listSaves(embed)];
    const [from, to] = [await locatePoint(embed, getTankPoint()), await locatePoint(embed, getTankPoint(16, 16))];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
    await expect.poll(() => getTankCell(embed)).toEqual([16, 16]);

    const opened = page.context().waitForEvent("page");
    await embed.getByRole("link", { name: "Open in playground" }).click();
    const playground = await opened;
    await waitUntilReady(playground);
    expect(await getTankCell(playground)).toEqual([16, 16]);
    await playground.close();

    await pressButton(embed, "Reset");
    expect(await getScene(embed)).toEqual(original);
    expect([await getHistoryLength(page), embed.url(), await listSaves(embed)]).toEqual(before);
    await page.mouse.move(to.x, to.y);
    await page.mouse.wheel(0, 100);
    await expect.poll(() => getScrollOffset(page)).toBeGreaterThan(0);
    expect(await getScene(embed)).toEqual(original);
});

test("axe finds nothing in an embed, which also says if its link is broken", async ({ page }) => {
    await openPlayground(page, "?embed#example/rot-5");
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
    await page.goto("./?embed#v1-40-AAAA");
    await expect(getAlert(page)).toContainText("cut off");
});

test("an embed that starts after a redeploy loads the new page", async ({ page, publish, baseURL }) => {
    await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }), { times: 1 });
    const [embed] = await publish(createIframe(baseURL, tankScene));
    await expect.poll(() => getTankCell(embed).catch(() => undefined)).toEqual([14, 16]);
    await expect(getAlert(embed)).toBeEmpty();
});

test.describe(() => {
    test.use({ hasTouch: true });

    test("a finger drags an object, and elsewhere scrolls the article", async ({ page, publish, baseURL }) => {
        const [embed] = await publish(createIframe(baseURL, tankScene));
        await waitUntilReady(embed);
        await dispatchTouches(
            page,
            ...createSwipe(await locatePoint(embed, getTankPoint()), await locatePoint(embed, getTankPoint(15, 17))),
        );
        await expect.poll(() => getTankCell(embed)).toEqual([15, 17]);
        expect(await getScrollOffset(page)).toBe(0);
        await dispatchTouches(page, ...createSwipe({ x: 20, y: 300 }, { x: 20, y: 100 }));
        await expect.poll(() => getScrollOffset(page)).toBeGreaterThan(50);
    });
});

test("twenty work on one page, and cost nothing out of sight", async ({ page, publish, baseURL }) => {
    test.slow();
    await page.addInitScript(installFrameCounter);
    const twenty = createIframe(baseURL, tankScene, 135, 120).repeat(20);
    const embeds = await publish(`${twenty}<p style="height:3000px"></p>${createIframe(baseURL, tankScene)}`);
    const [first, far] = [embeds[0], embeds.pop()];
    const hasContext = (embed) =>
        embed.evaluate(() => !document.querySelector("#canvas").getContext("webgl2").isContextLost());
    for (const embed of embeds) await waitUntilReady(embed);
    // Those whose context was taken show their last picture.
    for (const embed of embeds) {
        await expect.poll(async () => (await hasContext(embed)) || embed.locator("#still").isVisible()).toBe(true);
    }
    const contexts = await Promise.all(embeds.map(hasContext));
    const evicted = embeds[contexts.indexOf(false)];
    const colours = await evicted.locator("#still").evaluate((still) => {
        const { data } = still.getContext("2d").getImageData(0, 0, still.width, still.height);
        return new Set(new Uint32Array(data.buffer)).size;
    });
    expect(colours).toBeGreaterThan(50);
    await evicted.getByRole("application").hover();
    await expect(evicted.locator("#still")).toHaveCount(0);
    expect(await far.evaluate(() => window.leptoscope)).toBeUndefined();

    await (await far.frameElement()).scrollIntoViewIfNeeded();
    await waitUntilReady(far);
    for (const embed of embeds) await expect.poll(() => hasContext(embed)).toBe(false);
    await first.evaluate(() => window.leptoscope.load("#example/255"));
    expect(await countDrawnFrames(page, first)).toBe(0);

    const pictures = await first.evaluate(() => window.pictures);
    await page.evaluate(() => scrollTo(0, 0));
    await expect.poll(() => first.evaluate(() => window.pictures)).toBeGreaterThan(pictures);
});
