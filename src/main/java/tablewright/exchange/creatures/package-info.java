/** Reads creatures from other tools' files and from pasted stat blocks. */
@NullMarked
package tablewright.exchange.creatures;

import org.jspecify.annotations.NullMarked;
