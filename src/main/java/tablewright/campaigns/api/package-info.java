/** Who belongs to which campaign, in which role and under which rules. */
@NullMarked
package tablewright.campaigns.api;

import org.jspecify.annotations.NullMarked;
