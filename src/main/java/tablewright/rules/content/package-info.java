/** Immutable game values, always in plain 5e terms. House rules derive their numbers from these. */
@NullMarked
package tablewright.rules.content;

import org.jspecify.annotations.NullMarked;
