package dev.rivet.cli.flags;

import dev.rivet.conformance.differential.InterpreterOracle;
import dev.rivet.conformance.peers.LlvmOracle;
import dev.rivet.conformance.suite.Oracle;
import dev.rivet.driver.Rivet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/// The options that check a run without an expected file.
public final class OracleFlags {
    private enum Peer {
        LLVM
    }

    private final Supplier<Boolean> check;
    private final Supplier<Optional<Peer>> against;

    public OracleFlags(Options command) {
        Options options = command.section("Checking");
        check = options.flag("--check", "Compare with what the IR means, by interpreting it.");
        against =
                options.choice(
                        "--against",
                        Peer.values(),
                        "Compare with llc, lld and QEMU, and name the stage that differs. QEMU does not"
                                + " confine a program.");
    }

    public List<Oracle> get(Rivet rivet) {
        var oracles = new ArrayList<Oracle>();
        if (check.get()) {
            oracles.add(new InterpreterOracle(rivet));
        }
        if (against.get().isPresent()) {
            oracles.add(new LlvmOracle(rivet));
        }
        return oracles;
    }
}
