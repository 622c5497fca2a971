// Importing loose files, from the drop to a shared link.
import { downloadFile } from "./support/page-helpers.ts";
import {
    clickAt,
    expect,
    getLink,
    getReadout,
    getScene,
    openLinkInNewContext,
    openPlayground,
    pressButton,
    selectOption,
    test,
} from "./support/playground.ts";
import {
    createTextFile,
    dropFiles,
    editFixture,
    expectedRidgeVerdict,
    getSearchBox,
    getVerdict,
    modFiles,
    openWithLancerOnRidge,
    placeType,
    readFixture,
} from "./support/westwood.ts";

const locateReadouts = (page) => page.locator("#readouts");

test("a unit on a cliff has the same verdict from a link as with the files", { tag: "@journey" }, async ({ page }) => {
    const uploads = [];
    page.on("request", (request) => request.method() !== "GET" && uploads.push(request.url()));
    await openWithLancerOnRidge(page);
    expect(await getVerdict(page)).toBe(expectedRidgeVerdict);
    await expect(locateReadouts(page)).toContainText("ridge.map line 8");
    await pressButton(page, "Share");
    await expect(page.getByText("It leaves out your files")).toBeAttached();

    expect((await getLink(page)).length).toBeLessThan(2000);
    const other = await openLinkInNewContext(page);
    expect(await getReadout(other, "range")).toEqual(await getReadout(page, "range"));
    expect((await getScene(other)).imported).toBeNull();
    expect(uploads).toEqual([]);
    await other.context().close();
});

test("files may be chosen one at a time, under any name", async ({ page }) => {
    await openPlayground(page, "#sentinel");
    for (const { name, buffer } of modFiles) {
        await pressButton(page, "Files");
        const [chooser] = await Promise.all([page.waitForEvent("filechooser"), pressButton(page, "Open files")]);
        await chooser.setFiles({ name: name.toUpperCase(), mimeType: "text/plain", buffer });
        await expect(locateReadouts(page)).toContainText(name.toUpperCase());
    }
    await placeType(page, "lancer", [16.5, 20.5]);
    await clickAt(page, [25, 21]);
    expect(await getVerdict(page)).toBe(expectedRidgeVerdict);
});

test("an edited file updates the answer in place, and can be undone", async ({ page }) => {
    await openWithLancerOnRidge(page);
    await dropFiles(page, [editFixture("ridge.map", "Range=5", "Range=4")]);
    await expect.poll(() => getVerdict(page)).toBe("Too far by 24 leptons");
    await pressButton(page, "Undo");
    expect(await getVerdict(page)).toBe(expectedRidgeVerdict);

    // 7.25 cells are 576 leptons more than 5.
    await selectOption(page, "Slot", "ElitePrimary: LongLance");
    expect(await getVerdict(page)).toBe("In range, with 808 leptons to spare (ElitePrimary forced)");
});

test("without the art, the answer depends on the foundation", async ({ page }) => {
    await openWithLancerOnRidge(page);
    await dropFiles(page, [editFixture("ridge.map", "Range=5", "Range=3.5")]);
    await expect.poll(() => getVerdict(page)).toBe("Too far by 152 leptons");
    await pressButton(page, "Files");
    await pressButton(page, "Remove art.ini");
    expect(await getVerdict(page)).toMatch(/depends on .*foundation/i);
});

test("the problems list names what the game misreads", async ({ page }) => {
    await openPlayground(page, "#westwood");
    await dropFiles(page, ["rules.ini", "weapons.ini", "art.ini"].map(readFixture));
    for (const problem of ["Foundation=5x4", "Range=e", "range=5", "repeats ROT", "projectiles.ini is named here"]) {
        await expect(locateReadouts(page)).toContainText(problem);
    }
    expect(String((await downloadFile(page, "Save the list as CSV")).buffer)).toContain("art.ini,5,");
});

test("a damaged map is refused by name, and other unusable files are listed as off", async ({ page }) => {
    await openWithLancerOnRidge(page);
    const before = await getScene(page);
    await dropFiles(page, [{ name: "ridge.map", buffer: readFixture("ridge.map").buffer.subarray(0, 1500) }]);
    await expect(page.getByRole("alert")).toContainText(/ridge.map.*cut off/);
    expect(await getScene(page)).toEqual(before);

    await dropFiles(page, [{ name: "wide.ini", buffer: Buffer.from("\ufeff[A]\nk=v", "utf16le") }]);
    await expect(locateReadouts(page)).toContainText("wide.ini is saved as UTF-16");
    expect((await getScene(page)).document).toEqual(before.document);
});

test("a scene file keeps the files", async ({ page }) => {
    await openWithLancerOnRidge(page);
    const before = await getScene(page);
    await pressButton(page, "Files");
    const { buffer } = await downloadFile(page, "Save scene");

    const other = await openLinkInNewContext(page);
    await dropFiles(other, [{ name: "saved.json", buffer }]);
    await expect.poll(() => getScene(other)).toEqual(before);
    await other.context().close();
});

test("names stay text in the search results, the page and the CSV", async ({ page }) => {
    const name = "<img src=x> %s ## Танк";
    await openPlayground(page, "#westwood");
    await dropFiles(page, [
        ...modFiles,
        createTextFile("mode.ini", `[LANCER]\nName=${name}\nPrimary==1+1\n[=1+1]\nRange=5\nProjectile=Beam`),
    ]);
    await pressButton(page, "Options");
    await page.getByRole("button", { name: /^(Other files|Game options)/ }).click();
    await page.getByRole("checkbox", { name: /^mode/ }).click();
    await pressButton(page, "Close");
    await getSearchBox(page).fill("Танк");
    await pressButton(page, `Place ${name}`);
    await clickAt(page, [16.5, 20.5]);
    await clickAt(page, [25, 21]);
    await expect(locateReadouts(page)).toContainText(name);
    await expect(page.locator("img[src=x]")).toHaveCount(0);

    await pressButton(page, "Files");
    expect(String((await downloadFile(page, "Every weapon's reach as CSV")).buffer)).toContain(
        "\n'=1+1,5,1280,0,no,1281,",
    );
});
