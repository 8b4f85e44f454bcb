package tablewright.platform.api;

/** The person behind the current request. Inject it; only routes marked {@link Public} can run without one. */
public interface Viewer {
    long accountId();

    String name();
}
