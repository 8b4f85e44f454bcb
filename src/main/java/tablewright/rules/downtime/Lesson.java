package tablewright.rules.downtime;

import org.jspecify.annotations.Nullable;
import tablewright.rules.build.Build;
import tablewright.rules.build.Proficiency;

/** What an activity puts on a sheet: a proficiency or a spell. */
public record Lesson(@Nullable Proficiency proficiency, Build.@Nullable Studied spell) {
    public static Lesson of(Proficiency proficiency) {
        return new Lesson(proficiency, null);
    }

    public static Lesson ofSpell(String classKey, String spellKey) {
        return new Lesson(null, new Build.Studied(classKey, spellKey));
    }

    /** Whether knowing it could change that activity's check. Armor that is worn untrained hinders checks. */
    public boolean bearsOn(Activity activity) {
        return proficiency != null
                && (proficiency.kind() == Proficiency.Kind.ARMOR
                        || (proficiency.kind() == Proficiency.Kind.SKILL && activity.usesSkills()));
    }

    /** The build with this lesson, or without it. */
    public Build applyTo(Build build, boolean learned) {
        var changed = proficiency == null ? build : build.with(proficiency, learned);
        return spell == null ? changed : changed.with(spell, learned);
    }
}
