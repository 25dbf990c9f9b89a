/** What wasm-bindgen instantiates a module from. Node's `fetch` reads no files. */
export function moduleAt(url: URL): { module_or_path: URL | BufferSource } {
  const isOnDisk = url.protocol === "file:";
  return { module_or_path: isOnDisk ? process.getBuiltinModule("node:fs").readFileSync(url) : url };
}
