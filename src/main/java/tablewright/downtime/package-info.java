/** What characters do between adventures: requests, their approval, and the days and coins that they take. */
@NullMarked
package tablewright.downtime;

import org.jspecify.annotations.NullMarked;
