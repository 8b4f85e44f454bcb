/** 5E Revised: rounds of declarations and cycles, harder attack rolls and exploding damage. */
@NullMarked
package tablewright.rules.revised;

import org.jspecify.annotations.NullMarked;
