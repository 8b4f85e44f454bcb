/** Plays a fight many times, on all cores. */
@NullMarked
package tablewright.encounters.forecast.runs;

import org.jspecify.annotations.NullMarked;
