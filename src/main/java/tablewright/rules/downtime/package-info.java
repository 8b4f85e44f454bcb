/** What characters do between adventures. */
@NullMarked
package tablewright.rules.downtime;

import org.jspecify.annotations.NullMarked;
