/** A fight between requests: what is stored of it, and how a command moves it on. */
@NullMarked
package tablewright.encounters.fights.live;

import org.jspecify.annotations.NullMarked;
