/** What magic items do. */
@NullMarked
package tablewright.rules.items;

import org.jspecify.annotations.NullMarked;
