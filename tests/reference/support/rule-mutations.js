// Copies of the library's combine rules, each on one line and with a part or two changed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { llvmSourceDir } from "../../../scripts/lib/paths.js";
import { randomSource } from "./mutations.js";

const library = readFileSync(
  join(llvmSourceDir, "llvm/include/llvm/Target/GlobalISel/Combine.td"),
  "utf8",
).replace(/\/\/.*/g, "");

/** Those that only list opcodes have little to change. */
const originals = Array.from(
  library.matchAll(/^def \w+\s*: GICombineRule\s*<((?:(?!^def ).)*?\))\s*>\s*;/gms),
  ([, body]) => body.replace(/\s+/g, " "),
).filter(
  (body) => !body.includes("wip_match_opcode") && !/[!#]/.test(body.replace(/\[\{.*?\}\]/g, "")),
);

const opcodes = [
  ...[
    "G_ADD",
    "G_SHL",
    "G_PTR_ADD",
    "G_ZEXT",
    "G_FNEG",
    "COPY",
    "G_CONSTANT",
    "G_LOAD",
    "G_SELECT",
  ],
  ...["G_BUILD_VECTOR", "G_UNMERGE_VALUES", "GIReplaceReg", "int_ctpop", "int_smax"],
];
const operand = /(?<=[\w,] )\$\w+(?=[,)])/g;

/** Each is what to look for, and what may take its place. `NAME` is any name of the rule. */
const changes = [
  [operand, ["$NAME", "$NAME", "$fresh"]],
  [operand, ["i32:$&", "i64:$&", "v4f32:$&", "nxv2i8:$&", 'GITypeOf<"$NAME">:$&']],
  [operand, ["0", "-1", "300", "(i16 7)", "1:$&", '(GITypeOf<"$NAME"> 2)']],
  [operand, ["GIVariadic<>:$&", "GIVariadic<2, 4>:$&", "$&, $NAME"]],
  [operand, ["$&, (MIFlags NoUWrap, FmNsz)", "$&, (MIFlags $NAME, (not IsExact))"]],
  [/, \$\w+(?=[,)])/g, [""]],
  [/(?<=\()(?:G_\w+|COPY|GIReplaceReg)/g, opcodes],
  [/(?<=\$\{)\w+/g, ["NAME"]],
  [/(?<= \$\w+\))(?=[,)])/g, [":$NAME", ", (G_FNEG $NAME, $fresh)", ", (COPY $fresh, $NAME)"]],
  [/\(apply \[\{.*?\}\]\)/g, ["(apply (GIEraseRoot))", "(apply (GIReplaceReg $NAME, $NAME))"]],
];

export function mutatedRules(seed, count) {
  const random = randomSource(seed);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];

  function mutate(body) {
    const names = Array.from(body.matchAll(/\$(\w+)/g), ([, name]) => name);
    const [pattern, replacements] = pick(changes.filter(([each]) => body.search(each) >= 0));
    const { 0: found, index } = pick([...body.matchAll(pattern)]);
    const replacement = pick(replacements)
      .replaceAll("NAME", () => pick(names))
      .replaceAll("$&", () => found);
    return body.slice(0, index) + replacement + body.slice(index + found.length);
  }

  return Array.from({ length: count }, (_, index) => {
    const once = mutate(pick(originals));
    const name = `mutant${index}`;
    return { name, text: `def ${name} : GICombineRule<${random() < 0.3 ? mutate(once) : once}>;` };
  });
}
