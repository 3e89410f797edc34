package dev.rivet.cli;

import dev.rivet.cli.console.Console;
import dev.rivet.cli.console.Progress;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.util.Parallel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/// Shares threads among the jobs for several files. A bad file stops no other.
final class FileBatch {
    /// A file gets this many times its share of the threads, so that a large one does not end last.
    private static final int SPARE_FACTOR = 2;

    interface Job {
        /// @param file its place in the list
        void run(int file, int threads);
    }

    private final long[] sizes;
    private final double threadsPerByte;
    private final int threads;

    FileBatch(List<String> files, int threads) {
        this.threads = threads;
        sizes = new long[files.size()];
        long total = 0;
        for (int i = 0; i < sizes.length; i++) {
            sizes[i] = Math.max(1, Path.of(files.get(i)).toFile().length());
            total += sizes[i];
        }
        threadsPerByte = (double) SPARE_FACTOR * threads / total;
    }

    /// @throws RivetException with the errors of all the jobs, in the order of their files
    void run(Job job, Console console) {
        var errors = new RivetException[sizes.length];
        List<Integer> order = largestFirst();
        var progress = new Progress(console, sizes.length);
        var garbage = new Garbage();
        Parallel.forEach(
                sizes.length,
                threads,
                () ->
                        turn -> {
                            int file = order.get(turn);
                            try {
                                job.run(file, shareOf(file));
                            } catch (RivetException error) {
                                errors[file] = error;
                            }
                            garbage.collectIfMuch();
                            progress.step();
                        });
        throwAny(errors);
    }

    private int shareOf(int file) {
        return Math.clamp(Math.round(threadsPerByte * sizes[file]), 1, threads);
    }

    /// So that no thread is left with a large file at the end.
    private List<Integer> largestFirst() {
        var files = new ArrayList<Integer>();
        for (int i = 0; i < sizes.length; i++) {
            files.add(i);
        }
        files.sort((a, b) -> Long.compare(sizes[b], sizes[a]));
        return files;
    }

    private static void throwAny(RivetException[] errors) {
        var failed = new ArrayList<RivetException>();
        var diagnostics = new LinkedHashSet<Diagnostic>();
        for (RivetException error : errors) {
            if (error != null) {
                failed.add(error);
                diagnostics.addAll(error.diagnostics());
            }
        }
        if (!failed.isEmpty()) {
            throw failed.size() == 1
                    ? failed.getFirst()
                    : new RivetException(List.copyOf(diagnostics));
        }
    }
}
