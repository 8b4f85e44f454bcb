/** What characters undertake outside a fight, each with its form, its outlook and its rolls. */
@NullMarked
package tablewright.rules.adventuring.ventures;

import org.jspecify.annotations.NullMarked;
