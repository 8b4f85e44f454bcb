/** Runs rules on characters outside a fight, and waits on the people who play them. */
@NullMarked
package tablewright.characters.scenes;

import org.jspecify.annotations.NullMarked;
