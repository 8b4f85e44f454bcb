/** Building a character from a race, classes and choices. */
@NullMarked
package tablewright.rules.build;

import org.jspecify.annotations.NullMarked;
