/** Plain 5e: the first option of every topic. */
@NullMarked
package tablewright.rules.standard;

import org.jspecify.annotations.NullMarked;
