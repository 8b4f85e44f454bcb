/** What every module builds on: the viewer, refusals, typed fields, commands that apply once, and live updates. */
@NullMarked
package tablewright.platform.api;

import org.jspecify.annotations.NullMarked;
