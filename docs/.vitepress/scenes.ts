// Links from the manual into the playground, which a page writes as `../#example/NAME`.
import type { MarkdownRenderer } from "vitepress";

type Token = ReturnType<MarkdownRenderer["parse"]>[number];

/** The fragment of a paragraph that is one link to a scene and nothing else. */
function findSceneFragment([first, ...rest]: Token[]) {
    const isOneLink = rest.length > 0 && rest.findIndex(({ type }) => type === "link_close") === rest.length - 1;
    return isOneLink ? first.attrGet("href")?.match(/^\.\.\/(#.+)/)?.[1] : undefined;
}

function resolveSiteLink(token: Token, site: string) {
    const href = token.attrGet("href");
    if (!href?.startsWith("../")) return;
    token.attrSet("href", href.replace("../", site));
    // A target keeps VitePress from treating the link as one of its own pages.
    token.attrSet("target", "_self");
}

/** Makes such a paragraph a figure: the link as its caption, and the scene running beneath. */
export function embedLiveScenes(md: MarkdownRenderer, site: string) {
    md.core.ruler.push("live-scenes", ({ tokens, Token }) => {
        const createHtmlToken = (content: string) => Object.assign(new Token("html_inline", "", 0), { content });
        tokens.forEach(({ children, level }, index) => {
            if (!children) return;
            const [opening, closing] = [tokens[index - 1], tokens[index + 1]];
            const fragment = level === 1 && opening.type === "paragraph_open" && findSceneFragment(children);
            for (const child of children) resolveSiteLink(child, site);
            if (!fragment) return;

            const title = children.map(({ content }) => content).join("");
            const [src, name] = [`${site}?embed${fragment}`, title].map(md.utils.escapeHtml);
            opening.tag = closing.tag = "figure";
            opening.attrSet("class", "scene");
            children.unshift(createHtmlToken("<figcaption>"));
            children.push(
                createHtmlToken(`</figcaption><iframe src="${src}" title="${name}" loading="lazy"></iframe>`),
            );
        });
    });
}
