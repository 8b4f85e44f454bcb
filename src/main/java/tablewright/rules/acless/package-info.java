/** AC-less armor. */
@NullMarked
package tablewright.rules.acless;

import org.jspecify.annotations.NullMarked;
