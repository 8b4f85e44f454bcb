/** The sample campaign: four characters and an encounter, one click from a fight. */
@NullMarked
package tablewright.encounters.sample;

import org.jspecify.annotations.NullMarked;
