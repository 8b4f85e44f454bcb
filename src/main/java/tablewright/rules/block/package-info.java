/** Block. */
@NullMarked
package tablewright.rules.block;

import org.jspecify.annotations.NullMarked;
