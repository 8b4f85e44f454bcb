/** What the module's pages and JSON show. Each is built for one viewer, from what that viewer may know. */
@NullMarked
package tablewright.downtime.views;

import org.jspecify.annotations.NullMarked;
