package tablewright.rules.build.content;

import tablewright.rules.content.Keyed;

/** What a choice is between. */
public enum ChoiceKind implements Keyed {
    SUBRACE,
    SUBCLASS,
    STYLE,
    FEAT,
    /** Invocations, metamagic, a pact boon: talents that are {@link Talent#of} the one that asks. */
    OPTION,
    /** Two points of ability scores, or a feat. */
    IMPROVEMENT,
    /** One point for each of so many different abilities. */
    ABILITY,
    /** One point, and proficiency in that save. */
    ABILITY_AND_SAVE,
    SAVE,
    SKILL,
    TOOL,
    LANGUAGE,
    WEAPON,
    /** Across kinds: {@code from} names {@code skill}, {@code tool}, {@code language} or {@code weapon}. */
    PROFICIENCY,
    /** A proficiency to give up. */
    LOSS,
    /** Among its skills, and the tools that {@code from} names. */
    EXPERTISE,
    /** Likewise, but it gives nothing by itself. */
    KNOWN,
    RESISTANCE,
    /** Words that give nothing by themselves, such as a favored enemy. */
    WORD,
    /** Creatures whose shape it can take, by their keys. */
    FORM,
    /** What a house rule asks about each character, by the key of its pick. */
    SETTING,
    SPELL,
    GEAR
}
