/** How each module says which of its rows are a campaign's, and where they hold the ids of other rows. */
@NullMarked
package tablewright.campaigns.api.tables;

import org.jspecify.annotations.NullMarked;
