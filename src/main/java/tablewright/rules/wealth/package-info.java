/** The arithmetic of coins and of what containers hold. */
@NullMarked
package tablewright.rules.wealth;

import org.jspecify.annotations.NullMarked;
