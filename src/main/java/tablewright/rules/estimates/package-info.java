/** What bots expect of an attack or a spell. Estimates guide choices, and never decide an outcome. */
@NullMarked
package tablewright.rules.estimates;

import org.jspecify.annotations.NullMarked;
