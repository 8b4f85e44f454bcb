/** What a character can carry, and what carrying it does. */
@NullMarked
package tablewright.rules.load;

import org.jspecify.annotations.NullMarked;
