package tablewright.rules.fight.geometry;

import java.util.Arrays;

/** A queue that gives the least of its numbers first. A {@code PriorityQueue} would box each of them. */
final class Frontier {
    private long[] heap = new long[Integer.SIZE];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void add(long number) {
        if (size == heap.length) {
            heap = Arrays.copyOf(heap, 2 * size);
        }
        int place = size++;
        for (; place > 0 && heap[(place - 1) / 2] > number; place = (place - 1) / 2) {
            heap[place] = heap[(place - 1) / 2];
        }
        heap[place] = number;
    }

    long takeLeast() {
        long least = heap[0];
        long last = heap[--size];
        int place = 0;
        for (int child = 1; child < size; child = 2 * place + 1) {
            child += child + 1 < size && heap[child + 1] < heap[child] ? 1 : 0;
            if (heap[child] >= last) {
                break;
            }
            heap[place] = heap[child];
            place = child;
        }
        heap[place] = last;
        return least;
    }
}
