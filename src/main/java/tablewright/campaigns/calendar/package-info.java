/** The campaign's clock, and the names of its days. */
@NullMarked
package tablewright.campaigns.calendar;

import org.jspecify.annotations.NullMarked;
