/** The built-in creatures: their files, search, pages and JSON calls. */
@NullMarked
package tablewright.bestiary;

import org.jspecify.annotations.NullMarked;
