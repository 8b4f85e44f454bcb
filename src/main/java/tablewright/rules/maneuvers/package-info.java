/** Plain 5e. */
@NullMarked
package tablewright.rules.maneuvers;

import org.jspecify.annotations.NullMarked;
