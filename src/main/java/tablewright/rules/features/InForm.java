package tablewright.rules.features;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Labeled;

/** The bearer has taken one of its other forms. It keeps its hit points, and what house rules know of it. */
record InForm(String form) implements Effect.Reshaping {
    private static final Labeled<String> OWN = new Labeled<>("own", "The form that it came in", "");

    /** {@code wanted} is empty to let it choose. */
    static void change(String wanted, Activation use) {
        var user = use.user;
        var options = new ArrayList<Labeled<String>>();
        var forms = user.creature().forms();
        for (int i = 0; i < forms.size(); i++) {
            String name = forms.get(i).name();
            if (!name.equals(user.creature().name())) {
                options.add(new Labeled<>("form-" + i, name, name));
            }
        }
        if (user.effects().has(InForm.class)) {
            options.add(OWN);
        }
        if (options.isEmpty()) {
            Telling.note(use.feature, user, List.of(), "It changes shape. Its figures stay the same.", use.table);
            return;
        }
        String form = wanted.isEmpty()
                ? use.table.pick(user, "form", "Which form?", options).value()
                : forms.stream()
                        .map(StatBlock::name)
                        .filter(name -> isCalled(name, wanted))
                        .findFirst()
                        .orElse("");
        user.effects().removeAll(InForm.class);
        if (!form.isEmpty()) {
            user.effects().add(new InForm(form), Expiry.NEVER);
        }
        use.fight.geometry().refit(use.fight, user);
        use.table.tell("features.form", "{} changes shape.", user);
    }

    /** "Vampire, Mist Form" also answers to "Mist". */
    static boolean isCalled(String form, String name) {
        return form.equalsIgnoreCase(name)
                || form.toLowerCase(Locale.ROOT).endsWith(", " + name.toLowerCase(Locale.ROOT) + " form");
    }

    @Override
    public String label() {
        return form;
    }

    /** The name of a form gives away what the creature is. */
    @Override
    public Audience audience() {
        return Audience.OWNER;
    }

    @Override
    public StatBlock reshape(StatBlock creature) {
        return creature.forms().stream()
                .filter(it -> it.name().equals(form))
                .findFirst()
                .orElse(creature)
                .changed(draft -> {
                    draft.character = creature.character();
                    draft.hitPoints = creature.hitPoints();
                    draft.forms = creature.forms();
                    draft.picks = creature.picks();
                });
    }
}
