import { defineConfig } from "vitepress";
import { createIconFilesPlugin } from "../../deploy/site/icons-as-files.ts";
import { addSecurityPolicy } from "../../deploy/site/security-policy.ts";
import { articles, reference } from "./contents.ts";
import { embedLiveScenes } from "./scenes.ts";

/** Where the playground is hosted, with a slash at each end. */
const site = `/${process.env.BASE ?? ""}/`.replace(/\/+/g, "/");
const base = `${site}docs/`;
const description = "How Westwood's engine and The Sentinel measure space, exact to the bit";
const widePages = ["index.md", ...articles.flatMap(({ items }) => items.map(({ link }) => `${link.slice(1)}.md`))];

export default defineConfig({
    title: "Leptoscope",
    description,
    lang: "en-GB",
    base,
    // The embedded scenes follow the system's colours, so the pages round them do too.
    appearance: "force-auto",
    head: [["link", { rel: "icon", href: `${site}favicon.svg` }]],
    // The vectors lie beside the manual, in the site.
    ignoreDeadLinks: [/\/vectors\//],
    outDir: "../build/site/docs",
    cacheDir: "../build/docs-cache",
    markdown: {
        config: (md) => embedLiveScenes(md, site),
        theme: { light: "github-light-high-contrast", dark: "github-dark-high-contrast" },
    },
    transformPageData(page) {
        if (widePages.includes(page.relativePath)) page.frontmatter.aside = false;
    },
    transformHead: ({ title }) => [
        ["meta", { property: "og:title", content: title }],
        ["meta", { property: "og:description", content: description }],
    ],
    transformHtml: (html) => addSecurityPolicy(html, { anyInlineStyle: true }),
    vite: { plugins: [createIconFilesPlugin(base)], build: { assetsInlineLimit: 0 } },
    themeConfig: {
        search: { provider: "local" },
        nav: [{ text: "Playground", link: "/../", target: "_self" }],
        sidebar: [...articles, ...reference],
    },
});
