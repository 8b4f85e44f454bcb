/** An optional rule: two allies on opposite sides of an enemy have the better of it. */
@NullMarked
package tablewright.rules.flanking;

import org.jspecify.annotations.NullMarked;
