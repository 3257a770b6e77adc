import { replaceText } from "../state/edits.ts";
import { currentDoc } from "../state/files.ts";
import { type Route, routeTo } from "../state/route.ts";
import type { ExplorerStore } from "../state/store.ts";
import { scratchFile } from "../text/places.ts";

export interface Example {
  title: string;
  description: string;
  route: Route;
  /** Text that defines the route's pattern, for the scratch file. */
  scratch?: string;
}

export const firstScreen = routeTo("Toy", { pattern: "ScaledAdd", node: "source.0" });

// Real patterns are found by search, because their `anonymous_N` names change with LLVM.
export const examples: Example[] = [
  {
    title: "Step by step",
    description: "Watch inference narrow each type. The arrow keys take a step",
    route: routeTo("Toy", { pattern: "MultiplyAdd", step: 1 }),
  },
  {
    title: "A multiclass",
    description: "An operator that arrives as a template argument, and inlines to two trees",
    route: routeTo("Toy", { pattern: "ADDri", stage: "inlined" }),
  },
  {
    title: "A broken pattern",
    description: "A cast that contradicts the instruction's operand. Mend it in the scratch file",
    route: routeTo("Toy", { pattern: "BrokenAdd" }),
    scratch: `// VADD declares its last operand as i8imm. Change i16 to i8 to mend this.
def BrokenAdd : Pat<(v4f32 (fadd VR:$a, VR:$b)),
                    (VADD VR:$a, VR:$b, (i16 32))>;
`,
  },
  {
    title: "A missing cast",
    description: "A pattern whose type nothing decides, with a one-click fix",
    route: routeTo("Toy", { pattern: "VagueAdd" }),
    scratch: `// VR holds three integer vectors, and nothing says which one is meant.
def VagueAdd : Pat<(uaddsat VR:$a, VR:$b), (VADD VR:$a, VR:$b, 8)>;
`,
  },
  {
    title: "RISCV SH1ADD",
    description: "One pattern with different types on RV32 and RV64, and why",
    route: routeTo("RISCV", { search: "SH1ADD shl", node: "source.0" }),
  },
  {
    title: "X86 FMA",
    description: "An AVX-512 instruction with a mask and a broadcast load",
    route: routeTo("X86", { search: "VFMADD213PSZmbk" }),
  },
  {
    title: "AMDGPU BFI",
    description: "A 64-bit bit select: deep trees and many commuted variants",
    route: routeTo("AMDGPU", { search: "V_BFI_B32 REG_SEQUENCE xor" }),
  },
  {
    title: "MVT tables",
    description: "The lists of types that RISCV's register classes share",
    route: routeTo("RISCV", { view: "tables", part: "GPR" }),
  },
  {
    title: "A combine rule",
    description: "What a GlobalISel rule matches and builds, and which operands share a type",
    route: routeTo("Toy", { view: "combines", item: "triple_by_adding" }),
  },
  {
    title: "A NEON intrinsic",
    description: "How a prototype's letters give the types of vmlal_lane_s16",
    route: routeTo("arm_neon", { view: "neon", item: "vmlal_lane_s16" }),
  },
];

/**
 * Adds an example's text to the scratch file when its route is opened, after whatever is there.
 * If it is never edited, it leaves again with its target, since it means nothing to any other.
 */
export function supplyExampleText(store: ExplorerStore): void {
  store.subscribe(
    ({ route }) => `${route.target} ${route.pattern}`,
    () => {
      const state = store.getState();
      const before = String(currentDoc(state, scratchFile));
      const text = examples.reduce((text, example) => adjust(text, example, state.route), before);
      replaceText(store, scratchFile, text);
    },
    { fireImmediately: true },
  );
}

function adjust(text: string, { route, scratch }: Example, current: Route): string {
  if (!scratch) return text;
  if (current.target !== route.target) return text.replace(scratch, "");
  if (current.pattern !== route.pattern || text.includes(route.pattern)) return text;
  return text === "" || text.endsWith("\n") ? text + scratch : `${text}\n${scratch}`;
}
