package tablewright.exchange.text;

/**
 * A trait or an action, as it is printed.
 *
 * @param name with what follows it in parentheses: {@code Fire Breath (Recharge 5-6)}; empty for an introduction
 */
public record Paragraph(Section section, String name, String text) {
    /** The part of the stat block that it stands in. */
    public enum Section {
        TRAITS("Traits"),
        ACTIONS("Actions"),
        BONUS_ACTIONS("Bonus Actions"),
        REACTIONS("Reactions"),
        LEGENDARY_ACTIONS("Legendary Actions"),
        MYTHIC_ACTIONS("Mythic Actions"),
        VILLAIN_ACTIONS("Villain Actions"),
        LAIR_ACTIONS("Lair Actions"),
        REGIONAL_EFFECTS("Regional Effects"),
        DESCRIPTION("Description");

        private final String heading;

        Section(String heading) {
            this.heading = heading;
        }

        public String heading() {
            return heading;
        }
    }
}
