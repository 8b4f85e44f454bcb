/** Traits and actions. */
@NullMarked
package tablewright.rules.features;

import org.jspecify.annotations.NullMarked;
