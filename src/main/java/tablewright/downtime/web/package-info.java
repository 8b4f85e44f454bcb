/** The module's pages and JSON calls. */
@NullMarked
package tablewright.downtime.web;

import org.jspecify.annotations.NullMarked;
