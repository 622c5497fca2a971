declare module "#module" {
    export default function createModule(): Promise<Record<string, (values: unknown[]) => unknown>>;
}
