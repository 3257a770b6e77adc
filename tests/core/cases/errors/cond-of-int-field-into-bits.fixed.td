// backend: -print-records
// The corrected form of cond-of-int-field-into-bits.td.
class Encoding<bit wide> {
  bits<3> wideCode = 5;
  bits<8> Word = 0;
  let Word{6-4} = !cond(wide : wideCode, true : 0b001);
}
def LongForm : Encoding<true>;
