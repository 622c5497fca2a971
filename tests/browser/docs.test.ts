// The manual: its links, scenes and samples work, and it can be searched and read by anyone.
import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { getExpectedOutput, readSamples } from "../deploy/samples.ts";
import { openManual } from "./support/page-helpers.ts";
import {
    expect,
    getReadout,
    getReadouts,
    getScene,
    openPlayground,
    test,
    waitUntilReady,
} from "./support/playground.ts";

const names = globSync("docs/*.md").map((path) => basename(path, ".md"));
const readPageSource = (name) => readFileSync(`docs/${name}.md`, "utf8");
const loadScene = (page, text) => page.evaluate((content) => window.leptoscope.load(content), text);

/** Starting a scene is slow in software, so tests of the text get blank frames. */
const blankEmbeddedScenes = (page) =>
    page.route(
        ({ search }) => search === "?embed",
        (route) => route.fulfill({ contentType: "text/html", body: "<html lang=en><title>Scene</title>" }),
    );

/** Each built page's address, with its ids and the addresses that it links to and embeds. */
async function readPages(page) {
    const built = await Promise.all(names.map((name) => page.request.get(`docs/${name}.html`)));
    const parsePage = ([url, html]) => {
        const parsed = new DOMParser().parseFromString(html, "text/html");
        const listAttributes = (tag, name) =>
            [...parsed.querySelectorAll(`${tag}[${name}]`)].map((it) => it.getAttribute(name));
        const resolveUrl = (address) => new URL(address, url).href;
        return {
            url,
            ids: listAttributes("", "id"),
            links: listAttributes("a", "href").map(resolveUrl),
            embeds: listAttributes("iframe", "src").map(resolveUrl),
        };
    };
    return Promise.all(
        built.map(async (response) => page.evaluate(parsePage, [response.url(), await response.text()])),
    );
}

test("every link leads to a page and an anchor that exist, and the sidebar lists every page", async ({
    page,
    baseURL,
}) => {
    const pages = await readPages(page);
    const findPage = (address) => pages.find(({ url }) => url === address.replace(/\/$/, "/index.html"));
    const broken = [];
    for (const link of new Set(pages.flatMap(({ links }) => links).filter((it) => it.startsWith(baseURL)))) {
        const [address, anchor] = link.split("#");
        const found = address.startsWith(`${baseURL}docs/`)
            ? findPage(address) && (!anchor || findPage(address).ids.includes(anchor))
            : (await page.request.get(address)).ok();
        if (!found) broken.push(link);
    }
    expect(broken).toEqual([]);

    const fromHome = findPage(`${baseURL}docs/`).links.map(findPage);
    expect(pages.filter((it) => !fromHome.includes(it)).map(({ url }) => url)).toEqual([]);
});

test("every scene that the manual embeds or links to opens", async ({ page, baseURL }) => {
    const pages = await readPages(page);
    const embeds = pages.flatMap((it) => it.embeds);
    const written = names.flatMap((name) => [
        ...readPageSource(name).matchAll(/\n\n\[[^\]]+\]\(\.\.\/(#[^)]+)\)(?=\n\n|\n$)/g),
    ]);
    expect(embeds).toEqual(written.map(([, fragment]) => `${baseURL}?embed${fragment}`));
    expect(embeds.length).toBeGreaterThan(20);

    await openPlayground(page, "?embed");
    const links = pages.flatMap((it) => it.links).filter((link) => link.startsWith(`${baseURL}#`));
    for (const link of new Set([...embeds, ...links])) {
        expect(await loadScene(page, link), link).toEqual({ ok: true });
        expect((await getReadouts(page))[0].answer, link).not.toBe("");
    }
});

test("a reader goes from an article to the playground and back", async ({ page, baseURL }) => {
    await page.goto("docs/deploying.html");
    await page.getByRole("complementary").getByRole("link", { name: "Side by side" }).click();
    const figure = page.getByRole("figure").first();
    await figure.scrollIntoViewIfNeeded();
    await expect(figure.frameLocator("iframe").locator("#readouts")).toContainText("In cell (-11, 2)");

    await figure.getByRole("link").click();
    await expect(page).toHaveURL(`${baseURL}#example/cell-minus-12`);
    await waitUntilReady(page);
    await page.getByRole("button", { name: "Help", exact: true }).click();
    const manual = await page.getByRole("link", { name: "Read the manual" }).evaluate((link) => link.href);
    expect(manual).toBe(`${baseURL}docs/`);
});

test("the scripts print what their comments say", async ({ page }) => {
    await openPlayground(page);
    for (const sample of readSamples("scripting.md", "js")) {
        const printed = await page.evaluate(`{
            let printed = "";
            const console = { log: (value) => { printed += value + "\\n"; } };
            ${sample}
            printed;
        }`);
        expect(printed).toBe(getExpectedOutput(sample));
    }
});

test("the sample scene file opens, and every field of a saved one is described", async ({ page }) => {
    await openPlayground(page);
    const [sample] = readSamples("scenes.md", "json");
    expect(await loadScene(page, sample)).toEqual({ ok: true });
    expect(await getScene(page)).toEqual(JSON.parse(sample));
    expect((await getReadout(page, "range")).answer).toBe("Too far by 49 leptons");

    const described = new Set(readPageSource("scenes").match(/(?<=["`.])\w+(?=["`.])/g));
    for (const example of ["cliff", "short-way", "what-can-i-see"]) {
        await loadScene(page, `#example/${example}`);
        const fields = JSON.stringify(await getScene(page)).match(/(?<=")\w+(?=":)/g);
        expect(fields.filter((field) => !described.has(field))).toEqual([]);
    }
});

test("the sample embed code runs", async ({ page, baseURL }) => {
    const [sample] = readSamples("embedding.md", "html");
    await page.setContent(sample.replace("https://example.org/leptoscope/", baseURL));
    await expect(page.frameLocator("iframe").locator("#readouts")).toContainText("896 leptons");
});

test("search finds a section of an article", async ({ page }) => {
    await blankEmbeddedScenes(page);
    await openManual(page, "docs/");
    await page.getByRole("button", { name: "Search" }).click();
    await page.getByRole("searchbox").fill("Yuri flat");
    await page.getByRole("listbox").getByRole("link", { name: "Weapon range > Is Yuri" }).click();
    await expect(page.getByRole("heading", { name: "Is Yuri's Revenge flat?" })).toBeInViewport();
});

for (const [colorScheme, viewport] of [
    ["light", { width: 1360, height: 820 }],
    ["dark", { width: 360, height: 640 }],
]) {
    test(`axe finds nothing, and nothing overflows, ${colorScheme} and ${viewport.width} wide`, async ({ page }) => {
        test.slow();
        await blankEmbeddedScenes(page);
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize(viewport);
        const faults = [];
        for (const name of names) {
            await openManual(page, `docs/${name}.html`);
            const axe = new AxeBuilder({ page }).options({ iframes: false, resultTypes: ["violations"] });
            // What surrounds the text comes in two layouts, and is checked once in each.
            if (name !== "index" && name !== "limits") axe.include("main");
            const { violations } = await axe.setLegacyMode().analyze();
            faults.push(...violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].target}`));
            if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
                faults.push(`${name}: wide`);
        }
        expect(faults).toEqual([]);
    });
}
