/** Players for the creatures that nobody controls, and tables at which nobody waits. */
@NullMarked
package tablewright.rules.bots;

import org.jspecify.annotations.NullMarked;
