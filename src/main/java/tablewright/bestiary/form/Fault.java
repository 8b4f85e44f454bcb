package tablewright.bestiary.form;

/**
 * Why a form cannot be saved.
 *
 * @param field the name of the control at fault, or empty
 */
public record Fault(String field, String message) {}
