// backend: -print-records
// The corrected form of cast-to-later-record.td.
class Form { Form Relaxed = ?; }

multiclass Jump {
  def _long : Form;
  def _short : Form {
    let Relaxed = !cast<Form>(NAME # "_long");
  }
}
defm JMP : Jump;
