/** Lets one jar run on an embedded H2 file or on MariaDB, with the same durability on both. */
@NullMarked
package tablewright.platform.database;

import org.jspecify.annotations.NullMarked;
