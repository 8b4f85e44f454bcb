/** Dice notation, as people type it, and how it is rolled. */
@NullMarked
package tablewright.rules.dice;

import org.jspecify.annotations.NullMarked;
