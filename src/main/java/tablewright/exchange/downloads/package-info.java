/** The small exports: packs, characters and spreadsheets. */
@NullMarked
package tablewright.exchange.downloads;

import org.jspecify.annotations.NullMarked;
