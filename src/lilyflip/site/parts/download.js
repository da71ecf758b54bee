/** Hands the browser a file to save. */

/**
 * @param {string} name
 * @param {string} type
 * @param {BlobPart[]} parts
 */
export function saveFile(name, type, parts) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts, { type }));
  link.download = name;
  link.click();
}
