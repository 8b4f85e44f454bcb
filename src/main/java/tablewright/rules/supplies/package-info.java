/** What a fight uses up: ammunition, thrown weapons and the uses of a healer's kit. */
@NullMarked
package tablewright.rules.supplies;

import org.jspecify.annotations.NullMarked;
