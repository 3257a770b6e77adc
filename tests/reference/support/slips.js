// Seeded slips of one word in LLVM's smaller descriptions: each puts in another word of its kind.
import { includedFiles, randomSource, vocabulary } from "./mutations.js";
import { targets } from "./targets.js";

/** Comments, strings and code, which are passed over; and words, with or without a `$`. */
const tokens = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\]|\\.)*"|\[\{[\s\S]*?\}\]|(\$?\b[A-Za-z_]\w*)/g;
const templateHead = /^\s*(?:multi)?class \w+\s*<([^:{;]*)>\s*[:{]/gm;
const parameter = /[\w>]\s+(\w+)\s*(?=[,=]|$)/g;
const nearby = 200;

const captures = (text, pattern) => Array.from(text.matchAll(pattern), ([, word]) => word);

/** The parameters of the class or multiclass whose head is the last before each offset. */
function templatesIn(text) {
  return Array.from(text.matchAll(templateHead), ({ 0: head, 1: list, index }) => ({
    end: index + head.length,
    parameters: captures(list, parameter),
  }));
}

function findSlips({ folder, name }) {
  const files = includedFiles(folder, `${name}.td`).filter(({ text }) =>
    /Pat\w*\s*<|\(set\s|RegisterClass</.test(text),
  );
  const whole = files.map(({ text }) => text).join("\n");
  const used = (names) => captures(whole, tokens).filter((word) => names.has(word));
  const families = {
    type: used(vocabulary.type),
    operator: used(vocabulary.operator),
    "register class": captures(whole, /^def (\w+)\s*: \w*Reg(?:ister)?(?:Class|Operand)</gm),
    instruction: captures(whole, /^\s*def ([A-Z]\w*)\s*:[^;]*?\(outs/gm),
  };
  const members = Object.entries(families).map(([kind, words]) => [kind, new Set(words)]);
  const fields = captures(whole, /\blet (\w+)/g);

  const slips = [];
  for (const { file, text } of files) {
    const templates = templatesIn(text);
    for (const { 1: word, index: offset } of text.matchAll(tokens)) {
      if (!word) continue;
      const before = text.slice(Math.max(offset - nearby, 0), offset);
      // A new name for a definition is a slip only in the eyes of its uses.
      if (/\b(?:defm?|class|multiclass)\s+$/.test(before)) continue;
      const add = (kind, choices) => slips.push({ kind, file, text, word, offset, choices });
      const { parameters = [] } = templates.findLast(({ end }) => end <= offset) ?? {};
      const [family] = members.find(([, words]) => words.has(word)) ?? [];
      if (word.startsWith("$")) {
        add("name", captures(before + text.slice(offset, offset + nearby), /(\$\w+)/g));
      } else if (/\blet $/.test(before)) add("field", fields);
      else if (parameters.includes(word)) add("template argument", parameters);
      else if (family) add(family, families[family]);
    }
  }
  const possible = slips.filter(({ word, choices }) => choices.some((other) => other !== word));
  return [...new Set(possible.map(({ kind }) => kind))].map((kind) =>
    possible.filter((slip) => slip.kind === kind),
  );
}

const smallTargets = targets.filter(({ patternCount }) => patternCount > 0 && patternCount < 3000);
const slipsByTarget = new Map();

export function makeSlip(seed) {
  const random = randomSource(seed);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const target = pick(smallTargets);
  if (!slipsByTarget.has(target)) slipsByTarget.set(target, findSlips(target));
  const { kind, file, text, word, offset, choices } = pick(pick(slipsByTarget.get(target)));
  const replacement = pick(choices.filter((other) => other !== word));
  const line = text.slice(0, offset).split("\n").length;
  return {
    target,
    kind,
    file,
    line,
    title: `${target.name} ${file}:${line} ${word} to ${replacement}`,
    contents: () =>
      Buffer.from(text.slice(0, offset) + replacement + text.slice(offset + word.length), "latin1"),
  };
}
