// Small seeded targets that have only registers: nested, in tuples, artificial and sized by mode.
import { randomSource } from "./mutations.js";

const preamble = `include "llvm/Target/Target.td"
def Instructions : InstrInfo;
def Seeded : Target { let InstructionSet = Instructions; }
def Wide : HwMode<[]>;
def Narrow : HwMode<[]>;
def Word : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;
def OnlyNarrow : ValueTypeByHwMode<[Narrow], [i8]>;
class Reg<list<Register> parts = [], list<SubRegIndex> indices = []> : Register<""> {
  let Namespace = "Seeded";
  let SubRegs = parts;
  let SubRegIndices = indices;
}
def Spare : Reg;
def Spares : RegisterClass<"Seeded", [i32], 32, (add Spare)>;`;

const range = (count) => Array.from({ length: count }, (_, index) => index);

class RegisterFile {
  lines = [preamble];
  /** Each is `{ set, names, level, isEven }`. The registers of an even one are all built alike. */
  families = [];
  #indices = new Set();

  constructor(seed) {
    this.random = randomSource(seed);
  }

  below = (count) => Math.floor(this.random() * count);
  pick = (choices) => choices[this.below(choices.length)];
  chance = (share) => this.random() < share;
  /** Names decide the order in which things are visited. */
  newName = () => `${this.pick([..."ABKQZ"])}${this.lines.length}${this.pick([..."acx"])}`;

  /** Families of one level share their indices, so deeper registers compete for them. */
  index(level, position) {
    const name = `${"smdqaz"[level]}sub${position}`;
    if (!this.#indices.has(name)) this.lines.push(`def ${name} : SubRegIndex<32>;`);
    this.#indices.add(name);
    return name;
  }

  addRegisters(count, level, isEven, describe) {
    const prefix = this.newName();
    const names = range(count).map((number) => prefix + number);
    for (const [number, name] of names.entries()) {
      this.lines.push(`def ${name} : ${describe(number)}`);
    }
    const family = { set: `(add ${names.join(", ")})`, names, level, isEven };
    this.families.push(family);
    return family;
  }

  addLeaves(count, artificialShare) {
    const describe = () => `Reg { let isArtificial = ${this.chance(artificialShare)}; }`;
    return this.addRegisters(count, 0, artificialShare === 0, describe);
  }

  /** Each register holds one or two of `inner`, or one of them and an upper half. */
  addWrappers(inner) {
    const width = inner.names.length >= 4 && this.chance(0.7) ? 2 : 1;
    const count = Math.floor(inner.names.length / width);
    const upper = width === 1 && this.chance(0.6) && this.addLeaves(count, this.pick([0, 0.5, 1]));
    const isCovered = this.chance(0.7);
    const indices = range(upper ? 2 : width).map((position) => this.index(inner.level, position));
    const cutShare = this.pick([0, 0, 0.3]);
    const isEven = inner.isEven && (!upper || upper.isEven) && cutShare === 0;
    this.addRegisters(count, inner.level + 1, isEven, (number) => {
      const parts = inner.names.slice(number * width, (number + 1) * width);
      if (upper) parts.push(upper.names[number]);
      const kept = this.chance(cutShare) ? 1 : parts.length;
      const order = this.chance(0.1) ? this.below(3) : 0;
      return `Reg<[${parts.slice(0, kept)}], [${indices.slice(0, kept)}]> {
        let CoveredBySubRegs = ${isCovered}; let PositionOrder = ${order}; }`;
    });
  }

  addTuples({ set, level, isEven }, width) {
    const shift = this.pick(["shl", "shl", "rotl"]);
    const [gap, stride] = [this.pick([1, 1, 1, 2]), this.pick([1, 1, 2])];
    const columns = range(width).map(
      (at) => `(decimate (${shift} ${set}, ${at * gap}), ${stride})`,
    );
    const indices = range(width).map((position) => this.index(level, position));
    const name = this.newName();
    this.lines.push(`def ${name} : RegisterTuples<[${indices}], [${columns}]>;`);
    this.families.push({ set: `(add ${name})`, level: level + 1, isEven });
  }

  addIndexRelations() {
    const [outer, inner] = [this.index(1 + this.below(2), 1), this.index(0, this.below(2))];
    this.lines.push(`def ${this.newName()} : ComposedSubRegIndex<${outer}, ${inner}>;`);
    const level = this.below(2);
    const pieces = [this.index(level, 1), this.index(level, 2)];
    this.lines.push(
      `def ${this.newName()} : SubRegIndex<64> { let CoveringSubRegIndices = [${pieces}]; }`,
    );
  }

  subsetOf(family) {
    const operator = this.pick(["shl", "trunc", "trunc", "decimate"]);
    const subset = `(${operator} ${family.set}, ${1 + this.below(4)})`;
    if (this.chance(0.8)) return { ...family, set: subset };
    return { ...family, set: `(add ${subset}, ${this.pick(this.families).set})`, isEven: false };
  }

  addClass({ set, level, isEven }) {
    const bits = () => 32 << (this.chance(0.85) ? level : this.below(3));
    const types = range(1 + this.below(3)).map(() =>
      this.pick(["i32", "f32", "v2i32", "untyped", "Word", "OnlyNarrow"]),
    );
    const modes = this.pick([["DefaultMode", "Wide"], ["Narrow"]]);
    const infos = modes.map(() => `RegInfo<${bits()}, ${bits()}, ${bits()}>`);
    // The reference may never finish weighing an allocatable class of unlike registers.
    const isAllocatable = isEven && this.chance(0.7);
    const fields = [`let Size = ${bits()};`, `let isAllocatable = ${isAllocatable};`];
    if (this.chance(0.2)) fields.push(`let RegInfos = RegInfoByHwMode<[${modes}], [${infos}]>;`);
    this.lines.push(
      `def ${this.newName()} : RegisterClass<"Seeded", [${types}], ${bits()}, ${set}> {
        ${fields.join(" ")} }`,
    );
  }
}

export function registerFile(seed) {
  const file = new RegisterFile(seed);
  file.addLeaves(8 + file.below(9), file.pick([0, 0, 0.15]));
  for (const _ of range(file.below(4))) file.addWrappers(file.families.at(-1));
  const bases = [...file.families];
  const favourite = file.pick(bases);
  for (const width of [2, 3, 4, 5]) {
    if (file.chance(0.6)) file.addTuples(file.chance(0.7) ? favourite : file.pick(bases), width);
  }
  if (file.chance(0.5)) file.addIndexRelations();
  for (const family of file.families) if (file.chance(0.85)) file.addClass(family);
  for (const _ of range(1 + file.below(4))) {
    file.addClass(file.subsetOf(file.pick(file.families)));
  }
  return `${file.lines.join("\n")}\n`;
}
