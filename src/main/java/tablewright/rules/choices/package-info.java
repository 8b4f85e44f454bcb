/** The vocabulary of a campaign's rule choices: topics, their options and presets. */
@NullMarked
package tablewright.rules.choices;

import org.jspecify.annotations.NullMarked;
