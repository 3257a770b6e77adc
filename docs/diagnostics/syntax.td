// The text does not follow the grammar. Only the statement at fault is skipped.
// Mend: The error says what was expected. If its line looks right, the one before may lack a `;`.
// Edit: A Base => A : Base
class Base;
def A Base;
