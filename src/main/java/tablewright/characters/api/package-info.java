/** The party, for the modules that take it into fights. */
@NullMarked
package tablewright.characters.api;

import org.jspecify.annotations.NullMarked;
