/** What every request passes through: who is asking, CSRF, response headers, and how errors are shown. */
@NullMarked
package tablewright.platform.web;

import org.jspecify.annotations.NullMarked;
