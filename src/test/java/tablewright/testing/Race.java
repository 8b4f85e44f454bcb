package tablewright.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Starts the same piece of work on several threads at one moment. */
public final class Race {
    private Race() {}

    /** The results in the order of the runners' numbers. */
    public static <T> List<T> of(int runners, IntFunction<T> work) {
        var start = new CyclicBarrier(runners);
        var threads = Executors.newFixedThreadPool(runners);
        try {
            var tasks = IntStream.range(0, runners)
                    .<Callable<T>>mapToObj(runner -> () -> {
                        start.await();
                        return work.apply(runner);
                    })
                    .toList();
            var results = new ArrayList<T>();
            for (var result : threads.invokeAll(tasks)) results.add(result.get());
            return results;
        } catch (InterruptedException | ExecutionException e) {
            throw new AssertionError(e);
        } finally {
            threads.shutdownNow();
        }
    }
}
