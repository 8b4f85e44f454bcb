package tablewright.exchange.creatures;

/** The labeled lines at the head of a stat block, each with the labels that it goes by. */
enum Line {
    KIND("Size and type", "size and type"),
    ARMOR_CLASS("Armor Class", "armou?r ?class|ac"),
    INITIATIVE("Initiative", "initiative"),
    HIT_POINTS("Hit Points", "hit ?points|hp"),
    SPEED("Speed", "speeds?"),
    SAVES("Saving Throws", "saving throws?|saves"),
    SKILLS("Skills", "skill proficiencies|skills?"),
    VULNERABILITIES("Damage Vulnerabilities", "(?:damage )?vulnerabilit(?:y|ies)"),
    RESISTANCES("Damage Resistances", "(?:damage )?resistances?"),
    IMMUNITIES("Damage Immunities", "(?:damage )?immunit(?:y|ies)"),
    CONDITION_IMMUNITIES("Condition Immunities", "condition immunit(?:y|ies)"),
    GEAR("Gear", "gear|equipment|tool proficiencies"),
    SENSES("Senses", "senses"),
    LANGUAGES("Languages", "languages?"),
    CHALLENGE("Challenge", "challenge(?: rating)?|cr"),
    PROFICIENCY("Proficiency Bonus", "proficiency bonus(?: \\(pb\\))?|pb");

    private final String label;
    private final String labels;

    Line(String label, String labels) {
        this.label = label;
        this.labels = labels;
    }

    String label() {
        return label;
    }

    /** A regular expression. */
    String labels() {
        return labels;
    }
}
