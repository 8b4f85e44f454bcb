/** Reads and writes table rows as they are stored, in the archives that backups and campaign files share. */
@NullMarked
package tablewright.platform.api.rows;

import org.jspecify.annotations.NullMarked;
