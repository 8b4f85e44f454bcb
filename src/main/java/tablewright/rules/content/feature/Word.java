package tablewright.rules.content.feature;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a record as a word of the vocabulary. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Word {
    /** What files and stored fights call it. It never changes. */
    String key();

    /** What it does, for the DM who writes a creature. */
    String help();
}
