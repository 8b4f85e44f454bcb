/** A stat block's numbers under a campaign's rules, each with its reasons. */
@NullMarked
package tablewright.rules.sheet;

import org.jspecify.annotations.NullMarked;
