/** Using a class feature from the sheet, outside a fight. */
@NullMarked
package tablewright.characters.leisure;

import org.jspecify.annotations.NullMarked;
