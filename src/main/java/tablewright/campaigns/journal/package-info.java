/** The DM's dated notes, and those shared as handouts. */
@NullMarked
package tablewright.campaigns.journal;

import org.jspecify.annotations.NullMarked;
