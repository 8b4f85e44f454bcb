package tablewright.rules.content;

/** The six ability scores. */
public record Abilities(int strength, int dexterity, int constitution, int intelligence, int wisdom, int charisma) {

    public int score(Ability ability) {
        return switch (ability) {
            case STR -> strength;
            case DEX -> dexterity;
            case CON -> constitution;
            case INT -> intelligence;
            case WIS -> wisdom;
            case CHA -> charisma;
        };
    }

    public Abilities with(Ability ability, int score) {
        return new Abilities(
                ability == Ability.STR ? score : strength,
                ability == Ability.DEX ? score : dexterity,
                ability == Ability.CON ? score : constitution,
                ability == Ability.INT ? score : intelligence,
                ability == Ability.WIS ? score : wisdom,
                ability == Ability.CHA ? score : charisma);
    }

    public int modifier(Ability ability) {
        return modifierOf(score(ability));
    }

    public static int modifierOf(int score) {
        return Math.floorDiv(score - 10, 2);
    }

    /** The one with the highest modifier; the first named wins a tie. */
    public Ability best(Ability first, Ability... others) {
        var best = first;
        for (var other : others) {
            best = modifier(other) > modifier(best) ? other : best;
        }
        return best;
    }
}
