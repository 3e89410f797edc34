package dev.rivet.driver;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Target;
import dev.rivet.driver.libc.CLibrary;
import dev.rivet.driver.libc.Glibc;
import dev.rivet.driver.libc.NoLibrary;
import dev.rivet.driver.libc.Picolibc;
import dev.rivet.driver.libc.StubsLibrary;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.StringUtils;

/// The C libraries that one [Rivet] has used.
final class Libraries {
    private final Map<Libc, CLibrary> opened = new ConcurrentHashMap<>();

    CLibrary get(Libc libc) {
        return opened.computeIfAbsent(libc, Libraries::open);
    }

    /// A failed link, in which each undefined symbol names the library that has it.
    RivetException withHints(RivetException failure, Libc used, Target target) {
        var diagnostics = new ArrayList<Diagnostic>();
        for (Diagnostic diagnostic : failure.diagnostics()) {
            String symbol =
                    StringUtils.substringBetween(diagnostic.message(), "undefined symbol '", "'");
            if ("main".equals(symbol)) {
                Diagnostic error = Diagnostic.error(Location.NONE, "the program has no 'main'");
                diagnostics.add(
                        error.withHint("define 'main', or '_start' to do without start-up code"));
            } else {
                diagnostics.add(
                        symbol == null ? diagnostic : withHint(diagnostic, symbol, used, target));
            }
        }
        return new RivetException(diagnostics);
    }

    private Diagnostic withHint(Diagnostic diagnostic, String symbol, Libc used, Target target) {
        for (Libc other : List.of(Libc.STUBS, Libc.GLIBC, Libc.PICOLIBC)) {
            if (other != used && get(other).defines(symbol, target)) {
                return diagnostic.withHint(
                        "--libc=" + other.name().toLowerCase(Locale.ROOT) + " has it");
            }
        }
        return diagnostic;
    }

    private static CLibrary open(Libc libc) {
        return switch (libc) {
            case STUBS -> new StubsLibrary();
            case PICOLIBC -> new Picolibc();
            case GLIBC -> new Glibc();
            case NONE -> new NoLibrary();
        };
    }
}
