// backend: -print-records
// The corrected form of cond-evaluates-every-arm.td.
class Shape<int bitWidth, int lanes> {
  int laneWidth = !if(!eq(lanes, 0), bitWidth, !div(bitWidth, lanes));
}
def Quad : Shape<128, 4>;
def Scalar : Shape<32, 0>;
