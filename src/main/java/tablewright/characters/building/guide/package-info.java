/** The guided builder: one form that carries a whole unsaved character from step to step. */
@NullMarked
package tablewright.characters.building.guide;

import org.jspecify.annotations.NullMarked;
