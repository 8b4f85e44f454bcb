/** What many runs of a rule add up to, and the arithmetic of planning an encounter. */
@NullMarked
package tablewright.rules.forecast;

import org.jspecify.annotations.NullMarked;
