/** Characters typed in from paper sheets: who plays them, their sheets and their hit points. */
@NullMarked
package tablewright.characters;

import org.jspecify.annotations.NullMarked;
