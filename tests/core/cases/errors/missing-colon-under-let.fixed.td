// backend: -print-records
// The corrected form of missing-colon-under-let.td.
class Unit { int Latency = 1; }

let Latency = 4 in {
  def Multiplier : Unit;
  def Divider : Unit;
}
