// Unpacks the program that is in the page, and starts it.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const text = atob(element("program").textContent);
element("program").remove();
const packed = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
const module = await WebAssembly.compile(await new Response(bytes).arrayBuffer());
await wasm_bindgen({ module_or_path: module });

// The worker is this same program, sent as its first message.
const think = "onmessage = ({ data }) => { wasm_bindgen.initSync({ module: data }); wasm_bindgen.think(); };";
const worker = new Blob([element("bindings").textContent, think], { type: "text/javascript" });
wasm_bindgen.play(URL.createObjectURL(worker), module);
element("notice").textContent = "";

export {};
