/** Builds a form for any record that the notation can read, and reads the form back. */
@NullMarked
package tablewright.platform.api.form;

import org.jspecify.annotations.NullMarked;
