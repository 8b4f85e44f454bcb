/** The equipment catalog: its table, its page and its JSON calls. */
@NullMarked
package tablewright.equipment;

import org.jspecify.annotations.NullMarked;
