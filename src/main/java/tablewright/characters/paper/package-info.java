/** Typing a character in from paper, and handing it the gear that it starts with. */
@NullMarked
package tablewright.characters.paper;

import org.jspecify.annotations.NullMarked;
