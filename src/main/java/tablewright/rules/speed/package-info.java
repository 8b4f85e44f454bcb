/** The Speed Variant: a contest of speed before each attack, and armor that reduces damage. */
@NullMarked
package tablewright.rules.speed;

import org.jspecify.annotations.NullMarked;
