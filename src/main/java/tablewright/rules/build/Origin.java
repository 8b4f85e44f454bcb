package tablewright.rules.build;

/**
 * Where a talent comes from.
 *
 * @param root the key of the class or race, or a word for any other source
 * @param level reached in that class; for any other source the character's
 * @param at the level of that source which gave the talent
 * @param gainedAt the character level which did; 0 before any
 * @param typed whether a paper character's figures count it already
 */
record Origin(String root, String name, int level, int at, int gainedAt, boolean typed, boolean ofClass) {
    static final String HOUSE_RULES = "House rules";

    String label() {
        return ofClass ? name + " " + at : name;
    }
}
