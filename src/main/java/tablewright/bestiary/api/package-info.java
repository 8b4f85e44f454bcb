/** What other modules may ask of the bestiary. */
@NullMarked
package tablewright.bestiary.api;

import org.jspecify.annotations.NullMarked;
