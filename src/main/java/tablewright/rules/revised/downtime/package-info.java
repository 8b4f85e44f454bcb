/** 5E Revised's training and learning spells. */
@NullMarked
package tablewright.rules.revised.downtime;

import org.jspecify.annotations.NullMarked;
