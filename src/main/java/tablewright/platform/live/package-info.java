/** Server-sent events that tell open pages when to fetch their view again. */
@NullMarked
package tablewright.platform.live;

import org.jspecify.annotations.NullMarked;
