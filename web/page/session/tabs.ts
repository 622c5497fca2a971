// Each tab holds a lock on its id for as long as it lives. That distinguishes a duplicated tab, which starts with the
// same history, from a reloaded one, and open tabs from closed ones. Plain HTTP has no locks: every load is a new tab.

const prefix = "leptoscope-tab:";

export const createId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

function acquireTabLock(tab: string): Promise<boolean> {
    return new Promise<boolean>((resolve, reject) => {
        const holdLock = (lock: Lock | null): Promise<never> | null => {
            resolve(lock !== null);
            return lock && new Promise(() => {});
        };
        navigator.locks.request(prefix + tab, { ifAvailable: true }, holdLock).catch(reject);
    }).catch(() => false);
}

/** Returns this tab's id: `previousTab`, from before a reload, unless another tab holds it. */
export async function claimTab(previousTab: string | undefined): Promise<string> {
    if (previousTab !== undefined && (await acquireTabLock(previousTab))) return previousTab;
    const tab = createId();
    void acquireTabLock(tab);
    return tab;
}

export async function listOpenTabs(): Promise<Set<string>> {
    const locks = await navigator.locks?.query().catch(() => undefined);
    const names = (locks?.held ?? []).map(({ name = "" }) => name);
    return new Set(names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length)));
}
