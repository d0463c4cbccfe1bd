/** What wasm-bindgen makes of `src/platform/browser`. */
declare const wasm_bindgen: {
  (source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  play(workerScript: string, module: WebAssembly.Module): void;
};
