/** The sheet as it is played from. */
@NullMarked
package tablewright.characters.sheet;

import org.jspecify.annotations.NullMarked;
