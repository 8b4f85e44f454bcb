/** Teaches Jackson the compact notation in which the engine's records are written by people and stored. */
@NullMarked
package tablewright.platform.notation;

import org.jspecify.annotations.NullMarked;
