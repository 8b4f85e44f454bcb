/** What has happened to each character, and taking it back. */
@NullMarked
package tablewright.characters.history;

import org.jspecify.annotations.NullMarked;
