/** Reads player characters from other tools' files. */
@NullMarked
package tablewright.exchange.characters;

import org.jspecify.annotations.NullMarked;
