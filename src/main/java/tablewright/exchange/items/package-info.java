/** Reads items from spreadsheets and from other tools' files. */
@NullMarked
package tablewright.exchange.items;

import org.jspecify.annotations.NullMarked;
