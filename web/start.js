// Unpacks the program that is in the page, and starts it.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const Z85 = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&~>()[]{}@%$#";
const digits = new Uint8Array(128).map((_, code) => Z85.indexOf(String.fromCharCode(code)));
const [length, text] = element("program").textContent.trim().split("\n");
element("program").remove();
const packed = new DataView(new ArrayBuffer((text.length / 5) * 4));
for (let at = 0, word = 0; at < text.length; at++) {
  word = (at % 5 ? word * 85 : 0) + digits[text.charCodeAt(at)];
  if (at % 5 === 4) packed.setUint32(((at - 4) / 5) * 4, word);
}
const bytes = new Blob([packed]).slice(0, Number(length)).stream().pipeThrough(new DecompressionStream("gzip"));
const module = await WebAssembly.compile(await new Response(bytes).arrayBuffer());
await wasm_bindgen({ module_or_path: module });

// The worker is this same program, sent as its first message.
const think = "onmessage = ({ data }) => { wasm_bindgen.initSync({ module: data }); wasm_bindgen.think(); };";
const worker = new Blob([element("bindings").textContent, think], { type: "text/javascript" });
wasm_bindgen.play(URL.createObjectURL(worker), module);
element("notice").textContent = "";

export {};
