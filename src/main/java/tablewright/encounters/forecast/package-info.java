/** Forecasts of fights: in the builder, over a day, under other rules, and from where a live fight stands. */
@NullMarked
package tablewright.encounters.forecast;

import org.jspecify.annotations.NullMarked;
