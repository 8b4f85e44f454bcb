/** Recognizes a file, holds its preview while somebody corrects it, and saves it. */
@NullMarked
package tablewright.exchange.imports;

import org.jspecify.annotations.NullMarked;
