/** Encounters that the DM prepares and starts fights from. Players learn nothing of them. */
@NullMarked
package tablewright.encounters.prep;

import org.jspecify.annotations.NullMarked;
