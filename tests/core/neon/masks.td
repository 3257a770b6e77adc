// Each operator of a shuffle's mask.
include "arm_neon_incl.td"

def sub;
def and;
def shl;
def trunc;
def sequence;
class Shuffle<string name, string prototype, dag mask>
    : SOpInst<name, prototype, "c", Op<(shuffle $p0, $p1, mask)>> {
  let BigEndianSafe = true;
}
def : Shuffle<"vzip", "...", (highhalf (interleave mask0, mask1))>;
def : Shuffle<"vjoin", "Q..", (add mask1, mask0, sv0)>;
def : Shuffle<"vrev", "...", (rev 32, (rotr (rotl mask0, 3), -10))>;
def : Shuffle<"vodd", "...", (sub [mask0, mask1], (decimate (add mask0, mask1), 2))>;
def : Shuffle<"vext", "...", (trunc (shl (add mask0, mask1), 3), 8)>;
def : Shuffle<"vdown", "...", (and (sequence "sv%u", 15, 0), (sequence "sv%u", 0, 15, 2))>;
