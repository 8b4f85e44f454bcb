package tablewright.platform.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Lets a route take a file that is larger than the 2 MB to which other requests are held. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface LargeBody {
    /** For backups and campaign files. No route can take more, because this is {@code max-body-size}. */
    int ARCHIVE = 2048;

    int megabytes();
}
