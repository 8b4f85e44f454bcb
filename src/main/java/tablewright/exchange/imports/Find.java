package tablewright.exchange.imports;

import java.lang.ref.SoftReference;
import java.util.List;
import tablewright.bestiary.api.CreatureDraft;
import tablewright.characters.api.CharacterImports;
import tablewright.exchange.characters.Traveler;
import tablewright.exchange.creatures.Block;
import tablewright.exchange.items.Ware;
import tablewright.exchange.items.WareReader;
import tablewright.exchange.packs.PackEntry;
import tablewright.exchange.text.Problem;

/** One thing that a file holds, read under a campaign's rules. */
public sealed interface Find {
    /** {@code Creature}, {@code Character}, {@code Item}, {@code Spell} or {@code Text}. */
    String kind();

    String name();

    String summary();

    List<Problem> problems();

    default boolean canBeSaved() {
        return true;
    }

    default boolean isCreature() {
        return kind().equals("Creature");
    }

    /** An entry of one of our packs. It has a problem only if it cannot be read at all. */
    record OfPacked(PackEntry packed, String summary, List<Problem> problems) implements Find {
        @Override
        public String kind() {
            return packed.kind().label();
        }

        @Override
        public String name() {
            return packed.name();
        }

        @Override
        public boolean canBeSaved() {
            return problems.isEmpty();
        }
    }

    /** Thousands of drafts may not fit in memory, so one that the collector has taken is read again from its block. */
    record OfCreature(
            String name, String summary, List<Problem> problems, Block block, SoftReference<CreatureDraft> draft)
            implements Find {
        @Override
        public String kind() {
            return "Creature";
        }
    }

    record OfCharacter(
            String name,
            String summary,
            List<Problem> problems,
            Traveler traveler,
            CharacterImports.Arrival arrival,
            CharacterImports.Trial trial)
            implements Find {
        @Override
        public String kind() {
            return "Character";
        }
    }

    record OfItem(String name, String summary, List<Problem> problems, Ware ware, WareReader.Read read)
            implements Find {
        @Override
        public String kind() {
            return "Item";
        }
    }

    /** Full text for a built-in creature, spell or item, which {@code subject} says. */
    record OfText(String name, String subject, String key, String markdown) implements Find {
        static final String CREATURE = "creature";

        @Override
        public String kind() {
            return "Text";
        }

        @Override
        public String summary() {
            return "Full text for the built-in " + subject;
        }

        @Override
        public List<Problem> problems() {
            return List.of();
        }
    }
}
