/** Turns the bytes of a file into pieces small enough to read, and refuses what is past the limits. */
@NullMarked
package tablewright.exchange.files;

import org.jspecify.annotations.NullMarked;
