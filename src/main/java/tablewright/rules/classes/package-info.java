/** The class features that data cannot say. */
@NullMarked
package tablewright.rules.classes;

import org.jspecify.annotations.NullMarked;
