/** Campaigns, the people in them, and the rules they play by. */
@NullMarked
package tablewright.campaigns;

import org.jspecify.annotations.NullMarked;
