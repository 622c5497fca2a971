// Opens the files and links that the user chooses, drops or pastes. They are read locally and never uploaded.
import type { ErrorMessage, Session } from "#playground";
import type { LoadedFile } from "../../worker/protocol.ts";
import { createElement } from "../dom.ts";
import { showAlert, showNotice } from "../messages.ts";
import type { SceneOpener } from "../session/scene-opener.ts";
import type { DirectoryLoader } from "./directory-loader.ts";

export class FileLoader {
    readonly #session: Session;
    readonly #opener: SceneOpener;
    readonly #directoryLoader: DirectoryLoader;
    /** Retained, since a browser may drop the selection along with an input that is garbage-collected. */
    readonly #input = createElement("input", { type: "file", multiple: true });

    constructor(session: Session, opener: SceneOpener, directoryLoader: DirectoryLoader) {
        this.#session = session;
        this.#opener = opener;
        this.#directoryLoader = directoryLoader;
        this.#input.addEventListener("change", () => this.#openFiles([...(this.#input.files ?? [])]));
    }

    chooseFiles(): void {
        this.#input.value = "";
        this.#input.click();
    }

    acceptDrops(): void {
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            event.preventDefault();
            if (event.dataTransfer) this.openTransfer(event.dataTransfer);
        });
    }

    openTransfer(transfer: DataTransfer): void {
        const items = [...transfer.items].filter(({ kind }) => kind === "file");
        const entries = items.flatMap((item) => item.webkitGetAsEntry() ?? []);
        const text = transfer.getData("text/plain");
        if (entries.some(({ isDirectory }) => isDirectory)) {
            const isKeepable = items.length === 1 && isSecureContext;
            this.#directoryLoader.openEntries(entries, isKeepable ? items[0].getAsFileSystemHandle?.() : undefined);
        } else if (transfer.files.length > 0) {
            void this.#openFiles([...transfer.files]);
        } else if (text.trim() !== "") {
            this.openText(text);
        }
    }

    /** Shows the error as well as returning it. */
    openText(text: string): ErrorMessage {
        const error = this.#session.stageText(text);
        showAlert(error);
        if (!error) this.#opener.commitStagedScene();
        return error;
    }

    async #openFiles(files: File[]): Promise<void> {
        if (files.length === 0) return;
        const plan = this.#session.planImport(files);
        if (plan.error !== undefined) return showAlert(plan.error);
        if (plan.needsScan) return this.#directoryLoader.openFiles(files);

        const unreadableNames: string[] = [];
        const readFile = async (file: File): Promise<LoadedFile[]> => {
            try {
                return [{ name: file.name, bytes: await file.bytes() }];
            } catch {
                unreadableNames.push(file.name);
                return [];
            }
        };
        const loadedFiles = (await Promise.all(files.map(readFile))).flat();
        const readError = `${unreadableNames.join(", ")} could not be read.`;
        if (loadedFiles.length === 0) return showAlert(readError);

        const staged = this.#session.stageFiles(loadedFiles);
        showAlert(staged.error ?? "");
        if (staged.error !== undefined) return;
        this.#opener.commitStagedScene({ isWork: true, isUpdate: staged.isUpdate });
        if (unreadableNames.length > 0) showNotice(`${readError} The other files were opened.`);
    }
}
