/** A character copied from a paper sheet: its facts, and the numbers that follow from them. */
@NullMarked
package tablewright.rules.paper;

import org.jspecify.annotations.NullMarked;
