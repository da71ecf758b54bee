/**
 * Refuses JavaScript that uses something that the oldest iOS lacks. TypeScript says which type each name belongs to,
 * without which a method cannot be looked up. Too-new syntax is refused by `target` in tsconfig.json.
 */

import ts from "typescript";
import { data, isTooNew, OLDEST } from "./support.js";

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();
const features = { ...data.api, ...data.javascript.builtins };

/** A type's name, and those of all that it extends. */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  const name = type.symbol?.name.replace(/Constructor$/, "");
  return [name, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(namesOf)];
}

/** MDN's entries for a name that the browser provides. */
function entriesFor(name) {
  const { parent, text } = name;
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === name;
  const declarations = checker.getSymbolAtLocation(name)?.declarations ?? [];
  if (!declarations.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()))) return [];
  if (!isMember) return [features[text], features.Window[text]];
  const owners = namesOf(checker.getApparentType(checker.getTypeAtLocation(parent.expression)));
  const statics = features[parent.expression.getText()]?.[`${text}_static`];
  return [statics, ...owners.map((owner) => features[owner]?.[text])];
}

function check(node) {
  if (ts.isIdentifier(node) && entriesFor(node).some(isTooNew)) {
    const file = node.getSourceFile();
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    console.error(`${file.fileName}:${line + 1}: iOS ${OLDEST} lacks ${node.text}`);
    process.exitCode = 1;
  }
  node.forEachChild(check);
}

for (const name of fileNames) check(program.getSourceFile(name));
