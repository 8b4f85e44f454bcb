package tablewright.platform.api.form;

/**
 * Why a form cannot be saved.
 *
 * @param field the name of the control at fault, or empty
 */
public record Fault(String field, String message) {}
