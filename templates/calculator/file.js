// The first way in: a dropped file, with its settings and logo.
import { field, part } from "./dom.js";
import { encoded, packed, toBase64 } from "./engine.js";
import { work } from "./storage.js";

/** One byte more than the library takes, so that it is the one to refuse. */
const MOST_BYTES = 32 * 1024 * 1024 + 1;

/** @type {import("./engine.js").Source} */
const NO_FILES = { name: "", input: "", settings: {}, logo: null };
let dropped = NO_FILES;

/** @param {{name: string, content: string}[]} files */
function takeFiles(files) {
  const isSettings = (/** @type {string} */ name) => /\.toml$/i.test(name);
  const isImage = (/** @type {string} */ name) => /\.(png|jpe?g|gif|webp|svg)$/i.test(name);
  const event = files.find(({ name }) => !isSettings(name) && !isImage(name));
  // Another event must not inherit the settings of the last one.
  const kept = event && dropped.name && dropped.name !== event.name ? NO_FILES : dropped;
  if (kept === NO_FILES) delete work.choices.file;
  dropped = { ...kept, settings: { ...kept.settings }, ...(event && { name: event.name, input: event.content }) };
  for (const { name, content } of files) {
    if (isSettings(name)) dropped.settings[name] = content;
    if (isImage(name)) dropped.logo = content;
  }
}

/** @type {import("./main.js").Way} */
export const fileWay = {
  start(onChange) {
    const receive = async (/** @type {FileList | null | undefined} */ list) => {
      const read = async (/** @type {File} */ file) => ({ name: file.name, content: toBase64(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer())) });
      try {
        takeFiles(await Promise.all([...(list ?? [])].map(read)));
      } catch {
        part("file-names").textContent = "That could not be read. Choose a file, not a folder.";
        return;
      }
      // So that the same file can be chosen again after the next round.
      field("files").value = "";
      work.way = "file";
      onChange();
    };
    field("files").onchange = () => receive(field("files").files);
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        part("drop").classList.toggle("is-over", type === "dragover");
        if (type === "drop") receive(event.dataTransfer.files);
      });
    }
  },
  source() {
    const names = [dropped.name, ...Object.keys(dropped.settings)].filter(Boolean).join(" with ");
    part("file-names").textContent = names && (dropped.name ? `Showing ${names}.` : `Got ${names}; now add the event’s file.`);
    return dropped.name ? dropped : null;
  },
  loadExample() {
    dropped = NO_FILES;
    takeFiles(["junior.trf", "junior.toml"].map((name) => ({ name, content: encoded(packed.examples[name]) })));
  },
  forget() {
    dropped = NO_FILES;
  },
};
