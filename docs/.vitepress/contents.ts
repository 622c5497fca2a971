// The manual's pages, in reading order.

const createGroup = (text: string, pages: Record<string, string>) => ({
    text,
    items: Object.entries(pages).map(([name, title]) => ({ text: title, link: `/${name}` })),
});

/** These are read from top to bottom, and give the outline's room to their scenes. */
export const articles = [
    createGroup("Westwood's engine", {
        cells: "Cells and leptons",
        facings: "Facings and turning",
        distance: "Distance and the root",
        range: "Weapon range",
        firing: "May it fire?",
        coverage: "Maps and coverage",
        matchups: "Matchups and diffs",
    }),
    createGroup("The Sentinel", {
        tiles: "Tiles and fractions",
        gaze: "The gaze",
        "gaze-heights": "Gaze heights",
        watchers: "Watchers",
        playing: "Playing",
        planner: "The route planner",
        codes: "Secret codes",
    }),
    createGroup("Both", { "two-engines": "Side by side", accuracy: "Accuracy" }),
];

export const reference = [
    createGroup("The playground", {
        playground: "Using the playground",
        importing: "Opening a mod",
        saving: "Saving and undo",
        scenes: "Links and scene files",
        embedding: "Embedding",
        limits: "Limits",
    }),
    createGroup("For developers", {
        "command-line": "The command line",
        ports: "Checking a port",
        scripting: "Scripting the page",
        javascript: "The JavaScript module",
        cpp: "The C++ library",
        deploying: "Deploying",
        architecture: "Architecture",
        performance: "Performance",
    }),
];
