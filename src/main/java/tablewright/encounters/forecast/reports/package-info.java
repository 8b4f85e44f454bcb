/** What forecasts say, to pages and as JSON. */
@NullMarked
package tablewright.encounters.forecast.reports;

import org.jspecify.annotations.NullMarked;
