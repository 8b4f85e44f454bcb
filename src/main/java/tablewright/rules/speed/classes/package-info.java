/** The Speed Variant's changes to classes. */
@NullMarked
package tablewright.rules.speed.classes;

import org.jspecify.annotations.NullMarked;
