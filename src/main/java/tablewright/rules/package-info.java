/** The rules engine. It uses the JDK alone: no framework, storage, clock or I/O. */
@NullMarked
package tablewright.rules;

import org.jspecify.annotations.NullMarked;
