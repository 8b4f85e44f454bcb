/** Creatures, items and spells in one file that another campaign imports whole. */
@NullMarked
package tablewright.exchange.packs;

import org.jspecify.annotations.NullMarked;
