package dev.rivet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.cli.flags.SetupParser;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.optimize.Passes;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.PassOptions;
import dev.rivet.conformance.differential.Bisector;
import dev.rivet.conformance.differential.Blame;
import dev.rivet.conformance.differential.Finding;
import dev.rivet.conformance.differential.Fuzzer;
import dev.rivet.conformance.differential.Reference;
import dev.rivet.conformance.differential.Trial;
import dev.rivet.conformance.suite.Setup;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.isa.Insn;
import dev.rivet.driver.Rivet;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Makes one pass at a time do something wrong. The fuzzer must notice, the reducer must leave a
/// few lines, and the bisector must name that pass.
final class PlantedFaultsTest {
    private static final Rivet RIVET = new Rivet();
    private static final int MAX_SEEDS = 500;
    private static final int MAX_LINES = 20;

    /// Damage done to each instruction, straight after `pass`.
    record Fault(String pass, ObjIntConsumer<Body> inSsa, ObjIntConsumer<Code> inMachineCode)
            implements PassOptions.Gate {
        @Override
        public boolean allows(String pass, String function) {
            return true;
        }

        @Override
        public void ran(String name, Body body) {
            for (int value = 0; name.equals(pass) && value < body.valueCount(); value++) {
                if (body.block(value) != Body.NONE) {
                    inSsa.accept(body, value);
                }
            }
        }

        @Override
        public void ran(String name, MachineFunction function) {
            for (int i = 0; name.equals(pass) && i < function.code.limit(); i++) {
                if (function.code.isPlaced(i)) {
                    inMachineCode.accept(function.code, i);
                }
            }
        }

        Setup plantedIn(Setup setup) {
            CompileOptions options = setup.build().compile();
            CompileOptions faulty =
                    options.toBuilder().passes(options.passes().withGate(this)).build();
            return new Setup(setup.build().withCompile(faulty), setup.run());
        }
    }

    private static Named<Fault> ssa(String what, String pass, Op op, ObjIntConsumer<Body> damage) {
        ObjIntConsumer<Body> onOp =
                (body, value) -> {
                    if (body.op(value) == op) {
                        damage.accept(body, value);
                    }
                };
        return Named.of(pass + ": " + what, new Fault(pass, onOp, (_, _) -> {}));
    }

    private static Named<Fault> machine(String pass, Insn right, Insn wrong) {
        ObjIntConsumer<Code> confuse =
                (code, i) -> {
                    if (code.is(i, right)) {
                        code.setOperation(i, code.op(i), wrong);
                    }
                };
        return Named.of(
                pass + ": " + wrong + " for " + right, new Fault(pass, (_, _) -> {}, confuse));
    }

    static Stream<Named<Fault>> faults() {
        return Stream.of(
                ssa(
                        "a shift is logical",
                        "sroa",
                        Op.ASHR,
                        (body, value) -> body.setOp(value, Op.LSHR)),
                ssa(
                        "loads forget their sign",
                        "legalize",
                        Op.LOAD,
                        (body, value) -> body.setFlags(value, body.flags(value) & ~Flags.SIGNED)),
                ssa(
                        "a high product is signed",
                        "legalize",
                        Op.MULHU,
                        (body, value) -> body.setOp(value, Op.MULHS)),
                ssa(
                        "a sign extension is lost",
                        "widen",
                        Op.SEXT_INREG,
                        (body, value) -> body.replace(value, body.operand(value, 0))),
                ssa(
                        "a shift is logical",
                        "combine",
                        Op.ASHR,
                        (body, value) -> body.setOp(value, Op.LSHR)),
                ssa(
                        "a remainder is unsigned",
                        "clean",
                        Op.SREM,
                        (body, value) -> body.setOp(value, Op.UREM)),
                ssa(
                        "a comparison admits equality",
                        "lower-switches",
                        Op.FCMP,
                        (body, value) ->
                                body.setPredicate(
                                        value,
                                        body.predicate(value) == Predicate.OLT
                                                ? Predicate.OLE
                                                : body.predicate(value))),
                ssa(
                        "operands change places",
                        "narrow",
                        Op.SUB,
                        (body, value) ->
                                body.setOperands(
                                        value, body.operand(value, 1), body.operand(value, 0))),
                machine("select", Insn.SLTU, Insn.SLT),
                machine("sink", Insn.OR, Insn.XOR),
                machine("fold-copies", Insn.SRLI, Insn.SRAI));
    }

    @Test
    void bisectTellsTheOptimiserFromTheCompiler() {
        SourceFile source =
                SourceFile.of(
                        "shift.ll",
                        """
                        @number = global i32 -8
                        define i32 @main() {
                          %number = load i32, ptr @number
                          %sign = ashr i32 %number, 30
                          ret i32 %sign
                        }
                        """);
        for (String pass : List.of("licm", "legalize")) {
            Fault fault =
                    ssa("", pass, Op.ASHR, (body, value) -> body.setOp(value, Op.LSHR))
                            .getPayload();
            var trial =
                    new Trial(
                            RIVET,
                            new Reference(),
                            fault.plantedIn(SetupParser.parse(List.of("--opt=on"))));
            assertThat(Bisector.blame(trial, source, trial.run(source)))
                    .extracting(Blame::name, Blame::place)
                    .containsExactly(pass, "main");
        }
    }

    /// The fault shows only once `sign` is inlined into `main`, which is in another module.
    @ParameterizedTest
    @ValueSource(strings = {"--lto=fat", "--lto=thin"})
    void bisectFollowsCodeAcrossModules(String lto) {
        SourceFile source =
                SourceFile.of(
                        "shift.ll",
                        """
                        @number = global i32 -8
                        define i32 @sign(i32 %number) {
                          %sign = ashr i32 %number, 30
                          ret i32 %sign
                        }
                        define i32 @main() {
                          %number = load volatile i32, ptr @number
                          %sign = call i32 @sign(i32 %number)
                          ret i32 %sign
                        }
                        """);
        ObjIntConsumer<Body> inMain =
                (body, value) -> {
                    if (body.function().name().equals("main")) {
                        body.setOp(value, Op.LSHR);
                    }
                };
        Fault fault = ssa("", "licm", Op.ASHR, inMain).getPayload();
        var trial =
                new Trial(RIVET, new Reference(), fault.plantedIn(SetupParser.parse(List.of(lto))));
        assertThat(Bisector.blame(trial, source, trial.run(source)))
                .extracting(Blame::name, Blame::place)
                .containsExactly("licm", "main");
    }

    @ParameterizedTest
    @MethodSource("faults")
    void isFoundReducedAndBlamed(Fault fault) {
        boolean inOptimizer = Passes.names().contains(fault.pass());
        List<List<String>> targets =
                List.of(
                        List.of("-march=rv64gc", "-march=rv32imac"),
                        List.of(inOptimizer ? "--opt=on" : "--opt=off"));
        var fuzzer =
                new Fuzzer(
                        RIVET,
                        words -> fault.plantedIn(SetupParser.parse(words)),
                        targets,
                        false,
                        null);
        Finding found =
                LongStream.rangeClosed(1, MAX_SEEDS)
                        .mapToObj(fuzzer::attempt)
                        .flatMap(Optional::stream)
                        .findFirst()
                        .orElseThrow();
        Finding small = fuzzer.investigate(found);
        assertThat(small.program().lines()).as(small.program()).hasSizeLessThanOrEqualTo(MAX_LINES);
        assertThat(small.blame())
                .extracting(Blame::stage, Blame::name)
                .containsExactly(Blame.Stage.PASS, fault.pass());
    }
}
