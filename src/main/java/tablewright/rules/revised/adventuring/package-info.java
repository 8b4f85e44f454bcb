/** 5E Revised's checks, rests and movement. */
@NullMarked
package tablewright.rules.revised.adventuring;

import org.jspecify.annotations.NullMarked;
