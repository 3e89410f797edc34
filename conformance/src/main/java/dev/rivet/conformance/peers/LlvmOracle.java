package dev.rivet.conformance.peers;

import dev.rivet.compiler.target.OptLevel;
import dev.rivet.conformance.suite.Oracle;
import dev.rivet.conformance.suite.Outputs;
import dev.rivet.conformance.suite.Setup;
import dev.rivet.conformance.suite.Verdict;
import dev.rivet.core.elf.Executable;
import dev.rivet.driver.Execution;
import dev.rivet.driver.Input;
import dev.rivet.driver.Rivet;
import dev.rivet.driver.Tool;
import dev.rivet.driver.libc.LinkPlan;
import java.util.Arrays;
import java.util.List;

/// Holds a run against llc, lld and QEMU. If the two differ, it puts one stage of rivet at a time
/// into the peers' chain, to name the stage that makes the difference.
public final class LlvmOracle implements Oracle {
    private static final int ILLEGAL_INSTRUCTION = 128 + 4;

    private final Rivet rivet;

    public LlvmOracle(Rivet rivet) {
        this.rivet = rivet;
    }

    /// What is compared.
    private record Behaviour(int status, byte[] output) {
        boolean matches(Behaviour other) {
            return status == other.status && Arrays.equals(output, other.output);
        }
    }

    @Override
    public String option() {
        return "--against=llvm";
    }

    @Override
    public Verdict judge(List<Input> inputs, Setup setup, byte[] stdin, Execution actual) {
        try (var peers = new PeerChain()) {
            return new Comparison(peers, inputs, setup, stdin)
                    .judge(new Behaviour(actual.status(), actual.output()));
        } catch (PeerChain.PeerFailure e) {
            return Verdict.skipped(String.valueOf(e.getMessage()));
        }
    }

    private final class Comparison {
        private final PeerChain peers;
        private final List<Input> sources;
        private final Setup setup;
        private final byte[] stdin;

        Comparison(PeerChain peers, List<Input> inputs, Setup setup, byte[] stdin) {
            this.peers = peers;
            this.sources =
                    inputs.stream().map(input -> rivet.preprocess(input, setup.build())).toList();
            this.setup = setup;
            this.stdin = stdin;
        }

        Verdict judge(Behaviour actual) {
            if (sources.getFirst().kind() == Input.Kind.EXECUTABLE) {
                Behaviour reference = onQemu(rivet.build(sources, setup.build()));
                return actual.matches(reference)
                        ? Verdict.PASSED
                        : differs("the simulator", reference, actual);
            }
            LinkPlan own = rivet.plan(sources, setup.build());
            String level = setup.build().compile().level() == OptLevel.O0 ? "-O0" : "-O2";
            List<Input> objects =
                    sources.stream()
                            .map(source -> peers.compile(source, own.target(), level))
                            .toList();
            Executable program = peers.link(rivet.plan(objects, setup.build()));
            Behaviour reference = onQemu(program);
            if (actual.matches(reference)) {
                return Verdict.PASSED;
            }
            String stage;
            if (!onRivet(program).matches(reference)) {
                stage = "the simulator";
            } else if (!onQemu(peers.link(own)).matches(reference)) {
                stage =
                        sources.getFirst().kind() == Input.Kind.IR
                                ? "the compiler"
                                : "the assembler";
            } else if (!onQemu(rivet.build(objects, setup.build())).matches(reference)) {
                stage = "the linker";
            } else {
                stage = "no stage alone";
            }
            return differs(stage, reference, actual);
        }

        private Behaviour onQemu(Executable program) {
            Tool.Outcome outcome = peers.run(program, setup.run(), stdin);
            if (outcome.status() == 1 && outcome.errors().startsWith("qemu-")) {
                throw new PeerChain.PeerFailure(outcome.errors().lines().findFirst().orElseThrow());
            }
            return new Behaviour(outcome.status(), outcome.output());
        }

        private Behaviour onRivet(Executable program) {
            Execution run = rivet.run(program, setup.run(), stdin);
            return new Behaviour(run.status(), run.output());
        }
    }

    private static Verdict differs(String stage, Behaviour reference, Behaviour actual) {
        if (reference.status() == ILLEGAL_INSTRUCTION && actual.status() != ILLEGAL_INSTRUCTION) {
            return Verdict.skipped("QEMU met an instruction that it lacks");
        }
        String detail = "";
        if (reference.status() != actual.status()) {
            detail = "status " + actual.status() + ", and with LLVM " + reference.status() + "\n";
        }
        if (!Arrays.equals(reference.output(), actual.output())) {
            detail += Outputs.diff("llvm", reference.output(), "rivet", actual.output());
        }
        return Verdict.failed(
                "differs from llc, lld and QEMU; " + stage + " makes the difference", detail);
    }
}
