// `Playground`, as bound in web/app/interface_bindings.cpp.

declare module "#playground" {
    export interface Display {
        width: number;
        height: number;
        pixelWidth: number;
        pixelHeight: number;
        isDark: boolean;
        isTouch: boolean;
    }

    export interface Playground {
        getSession(): Session;
        hasContext(): boolean;
        handleContextLost(): void;
        handleContextRestored(): void;
        setDisplay(display: Display): void;
        update(seconds: number): UpdateEvents;
        present(): void;

        handlePointerEvent(
            phase: number,
            pointerId: number,
            x: number,
            y: number,
            isTouch: boolean,
            buttonMask: number,
            isShiftDown: boolean,
        ): void;
        isDraggingObject(): boolean;
        zoomAt(factor: number, x: number, y: number): void;
        /** Returns false if the key is left to the browser. */
        handleKey(key: string, isShiftDown: boolean, isCommandDown: boolean, isInViewport: boolean): boolean;
        queueControlEvent(id: number, typeIndex: number, text: string, number: number): void;
        setScrollOffset(id: number, x: number, y: number): void;

        showShare(): void;
        showFiles(): void;
        /** While enabled, a frame fills the canvas with the answer, the scene and its legend. */
        setImageExport(isEnabled: boolean): void;
        locate(x: number, y: number, height: number | undefined): { x: number; y: number } | undefined;
        /** JSON. */
        readouts(): string;
        /** Empty when no overlay is shown. */
        getOverlayTitle(): string;
        /** "null" when no overlay is shown. */
        getOverlayTableJson(): string;
        getFontFile(): Uint8Array<ArrayBuffer>;
    }
}
