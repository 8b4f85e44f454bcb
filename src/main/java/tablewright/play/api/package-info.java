/** Runs a rule that waits on people, by running it again with the answers so far. */
@NullMarked
package tablewright.play.api;

import org.jspecify.annotations.NullMarked;
