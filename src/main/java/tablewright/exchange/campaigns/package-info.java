/** A whole campaign as one file, and the way back to their characters for those who played in it. */
@NullMarked
package tablewright.exchange.campaigns;

import org.jspecify.annotations.NullMarked;
