/** Building and leveling characters, and the content that they are built from. */
@NullMarked
package tablewright.characters.building;

import org.jspecify.annotations.NullMarked;
