/** The vocabulary of effects: traits and actions as data, in plain 5e terms. {@code rules.features} runs it. */
@NullMarked
package tablewright.rules.content.feature;

import org.jspecify.annotations.NullMarked;
