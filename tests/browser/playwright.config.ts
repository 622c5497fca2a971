import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./support/chromium.ts";

const chromium = { name: "chromium", use: { launchOptions: chromiumOptions } };

// An ordinary Firefox, driven through WebDriver BiDi, repeats the main journeys. Playwright is held at 1.64, because
// 1.66 sends every context a command that Firefox ESR 153 lacks (emulation.setMediaFeaturesOverride).
const firefox = {
    name: "firefox",
    grep: /@journey/,
    use: { browserName: "firefox", channel: "moz-firefox", launchOptions: { executablePath: process.env.FIREFOX } },
};

export default defineConfig({
    testMatch: "*.test.ts",
    globalSetup: "./support/serve-site.ts",
    outputDir: "../../build/browser",
    reporter: "list",
    forbidOnly: Boolean(process.env.CI),
    // WebGL is drawn in software, which is slow and takes every core.
    workers: 1,
    timeout: 120_000,
    expect: { timeout: 20_000 },
    use: { baseURL: process.env.SITE_URL },
    projects: process.env.FIREFOX ? [chromium, firefox] : [chromium],
});
