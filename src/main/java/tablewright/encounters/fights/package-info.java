/** Live fights: starting, storing and commanding them, from pages and the API. */
@NullMarked
package tablewright.encounters.fights;

import org.jspecify.annotations.NullMarked;
