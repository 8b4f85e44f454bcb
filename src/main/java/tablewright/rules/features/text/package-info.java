/** Puts features into words, from their data and under a campaign's rules. */
@NullMarked
package tablewright.rules.features.text;

import org.jspecify.annotations.NullMarked;
