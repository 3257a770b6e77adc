// Seeded changes to one type string, prototype or operation of arm_neon.td.
import { randomSource } from "./mutations.js";
import { readNeonFile } from "./neon.js";

const source = readNeonFile("arm_neon.td");

/** Each match, outside comments, of a pattern that looks around what it is to replace. */
function sitesOf(pattern) {
  const code = source.replace(/\/\/.*/g, (comment) => " ".repeat(comment.length));
  return [...code.matchAll(pattern)].map(({ 0: text, index }) => ({ text, index }));
}

function changeOneOf(parts, fresh, pick) {
  const at = pick([...parts.keys()]);
  const replacements = pick([[fresh], [fresh, parts[at]], []]);
  return parts.toSpliced(at, 1, ...replacements).join("");
}

const modifiers = [..."..vSUFPBpVI><Qq1234*c!"];
const baseTypes = [..."csilhfdbm", "Uc", "Us", "Ui", "Ul", "Pc", "Ps", "Pl"].flatMap((type) =>
  ["", "", "Q", "Q", "S", "H"].map((prefix) => prefix + type),
);
// Not with `S`: the reference takes the letter for such a scalar from outside its table.
baseTypes.push("Pk", "QPk");

/** A word is swapped for another that stands in the same kind of place. */
function swapping(pattern, ...extras) {
  const sites = sitesOf(pattern);
  const words = [...new Set([...sites.map(({ text }) => text), ...extras])];
  return { sites, change: (_, pick) => pick(words) };
}

const typeString = {
  sites: sitesOf(/(?<=Inst<"\w+",\s*"[^"]*",\s*")\w+(?=")/g),
  change: (text, pick) => changeOneOf(text.match(/[A-Z]*[a-z]/g), pick(baseTypes), pick),
};

const prototype = {
  sites: sitesOf(/(?<=Inst<"\w+",\s*")[^"]+(?=")/g),
  change(text, pick) {
    const slots = text.match(/\([^)]*\)|./g);
    const grown = `(${pick(slots).replace(/[()]/g, "")}${pick(modifiers)})`;
    return changeOneOf(slots, pick([pick(modifiers), grown]), pick);
  },
};

const operands = [
  swapping(/\$\w+/g),
  swapping(/(?<=\(call(?:_mangled)? ")\w+/g),
  swapping(/(?<=\((?:bit)?cast [^()]*")\w+(?=")/g, "D", "S"),
  swapping(/\bmask[01]\b/g, "sv0", "(rotr mask1, 1)", "(add mask1, mask0)"),
  swapping(/(?<=(?:mask[01]|\)), |\(rev )\d+(?=[,)])/g, "3", "4"),
  swapping(/(?<=\()(?:call|call_mangled|cast|bitcast|dup|lowhalf|highhalf|interleave)(?= )/g),
  swapping(/(?<=, )OP_\w+/g),
];

export function makeNeonMutation(seed) {
  const random = randomSource(seed);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const { sites, change } = pick([typeString, prototype, pick(operands)]);
  const { text, index } = pick(sites);
  let changed = text;
  while (changed === text) changed = change(text, pick);
  return {
    title: `line ${source.slice(0, index).split("\n").length}: ${text} to ${changed}`,
    contents: () => source.slice(0, index) + changed + source.slice(index + text.length),
  };
}
