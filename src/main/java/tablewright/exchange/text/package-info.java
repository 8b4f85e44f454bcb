/** Reads the wording of stat blocks: amounts, attacks, saves and spell lists. All formats share it. */
@NullMarked
package tablewright.exchange.text;

import org.jspecify.annotations.NullMarked;
