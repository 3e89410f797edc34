package dev.rivet.conformance.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.compiler.Compilation;
import dev.rivet.compiler.Compiler;
import dev.rivet.compiler.Pipeline;
import dev.rivet.compiler.rules.Rule;
import dev.rivet.compiler.rules.RuleSet;
import dev.rivet.compiler.rules.Term;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.compiler.target.PassOptions;
import dev.rivet.compiler.target.RelocationModel;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.compiler.target.TargetChoice;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import dev.rivet.driver.Input;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/// Every selection rule, on every target that has it: it is chosen for a pattern made to suit it,
/// no rule ties with it, and its code gives the pattern's [Meaning] on random and boundary
/// operands.
final class SelectionRulesTest {
    /// `-Dconstants=N` tries more constants for each rule.
    private static final int CONSTANTS = Integer.getInteger("constants", 10);

    private static final int OPERANDS = 12;
    private static final int ATTEMPTS = 200_000;
    private static final int FIRST_CONSTANT = 4;

    /// The variables, the result and the function.
    private static final int RECORD_FIELDS = 6;

    /// The driver maps memory here, for the patterns of addresses.
    private static final long MEMORY = 0x2000_0000;

    private static final double[] FLOATS = {
        0,
        -0.0,
        1,
        -1,
        0.5,
        -0.75,
        1.5,
        2.5,
        -2.5,
        3,
        100,
        -37.25,
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY
    };

    private record Sample(Rule rule, long[] constants) {}

    private record Call(int function, Sample sample, long[] variables, long expected) {}

    private final Random random = new Random(1);

    @Test
    void rv64() {
        check(64, "gc", "gc_p_zba_zbb_zbs_zicond_zfa_zfh", "imac_zdinx_zhinx");
    }

    @Test
    void rv32() {
        check(32, "gc", "gc_p_zba_zbb_zbs_zicond_zfa_zfh", "imac_zdinx_zhinx");
    }

    private void check(int xlen, String... extensions) {
        var unfired = new TreeSet<String>();
        var fired = new HashSet<String>();
        for (String extension : extensions) {
            Target target = Target.of(Isa.parse("rv" + xlen + extension));
            boolean base = extension.equals(extensions[0]);
            for (OptLevel level : base ? List.of(OptLevel.O2, OptLevel.OS) : List.of(OptLevel.O2)) {
                var subtarget = Subtarget.of(target, level);
                List<Sample> samples = samples(subtarget);
                samples.forEach(sample -> unfired.add(sample.rule().toString()));
                run(subtarget, samples, fired);
            }
        }
        unfired.removeAll(fired);
        assertThat(unfired).as("rules that were never chosen").isEmpty();
    }

    @Test
    void everyRuleIsOnSomeTarget() {
        var widest = new ArrayList<Subtarget>();
        for (String base : List.of("rv32", "rv64")) {
            widest.add(
                    Subtarget.of(
                            Target.of(Isa.parse(base + "gc_p_zba_zbb_zbs_zicond_zfa_zfh")),
                            OptLevel.OS));
        }
        for (Op op : Op.values()) {
            for (Rule rule : RuleSet.all(op)) {
                assertThat(rule.root()).isEqualTo(op);
                assertThat(widest).as(rule.toString()).anyMatch(rule::isAvailable);
            }
        }
    }

    private List<Sample> samples(Subtarget subtarget) {
        var samples = new ArrayList<Sample>();
        var rules = new RuleSet(subtarget);
        for (Op op : Op.values()) {
            List<Rule> group = rules.forOp(op);
            for (Rule rule : group) {
                boolean hasConstants = mentions(rule.pattern(), Term.Kind.CONSTANT);
                for (int i = 0; i < (hasConstants ? CONSTANTS : 1); i++) {
                    long[] constants = constantsFor(rule, subtarget.xlen());
                    samples.add(new Sample(rule, constants));
                    assertNoTie(rule, group, constants, subtarget.xlen());
                }
            }
        }
        return samples;
    }

    private static void assertNoTie(Rule rule, List<Rule> group, long[] constants, int xlen) {
        for (Rule other : group) {
            boolean ties =
                    other != rule
                            && other.cost() == rule.cost()
                            && other.pattern().toString().equals(rule.pattern().toString())
                            && other.allows(constants, xlen);
            assertThat(ties)
                    .as("%s ties with %s for %s", rule, other, Arrays.toString(constants))
                    .isFalse();
        }
    }

    private static boolean mentions(Term term, Term.Kind kind) {
        boolean found = term.kind == kind;
        for (int i = 0; i < term.arity(); i++) {
            found |= mentions(term.argument(i), kind);
        }
        return found;
    }

    private static boolean isAccess(Rule rule) {
        return rule.root() == Op.LOAD || rule.root() == Op.STORE;
    }

    private long[] constantsFor(Rule rule, int xlen) {
        var constants = new long[Term.VARIABLES];
        boolean inSlot = mentions(rule.pattern(), Term.Kind.SLOT);
        boolean absolute =
                isAccess(rule)
                        && rule.pattern().argument(rule.pattern().arity() - 1).kind
                                == Term.Kind.CONSTANT;
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            constants[FIRST_CONSTANT] = integer(xlen);
            constants[FIRST_CONSTANT + 1] = integer(xlen);
            if (inSlot || absolute) {
                constants[FIRST_CONSTANT] =
                        (absolute ? MEMORY : 0)
                                + random.nextLong(RuleProbe.OBJECT_BYTES / Long.BYTES) * Long.BYTES;
            }
            if (rule.allows(constants, xlen)) {
                return constants;
            }
        }
        throw new AssertionError("no constants meet the conditions of " + rule);
    }

    /// A shift amount, a run of ones or its complement, a number near a power of two, or any bits.
    private long integer(int xlen) {
        long power = 1L << random.nextInt(xlen);
        long value =
                switch (random.nextInt(8)) {
                    case 0, 1 -> random.nextInt(xlen + 1);
                    case 2 -> power - 1;
                    case 3 -> (power - 1) << random.nextInt(xlen);
                    case 4 -> power + random.nextInt(-2, 10);
                    case 5 -> power * (1 + (2 << random.nextInt(3)));
                    case 6 -> random.nextInt(-2, 3) * 2048L + random.nextInt(-3, 3);
                    default -> random.nextLong() >> random.nextInt(Long.SIZE);
                };
        value = random.nextInt(4) == 0 ? ~value : value;
        return value << -xlen >> -xlen;
    }

    /// At `-Os` the code is position-independent too, for the rules that need that.
    private void run(Subtarget subtarget, List<Sample> samples, Set<String> fired) {
        int xlen = subtarget.xlen();
        var trace = new StringBuilder();
        CompileOptions options =
                CompileOptions.builder()
                        .target(TargetChoice.of(subtarget.target()))
                        .level(subtarget.level())
                        .relocationModel(
                                subtarget.optSize() ? RelocationModel.PIE : RelocationModel.STATIC)
                        .passes(
                                new PassOptions(
                                        (_, _) -> false,
                                        true,
                                        Set.of(),
                                        Set.of(),
                                        false,
                                        true,
                                        trace::append))
                        .build();
        var text =
                new StringBuilder(
                        "@object = dso_local global [%d x i8] zeroinitializer, align 8\n"
                                .formatted(RuleProbe.OBJECT_BYTES));
        for (int i = 0; i < samples.size(); i++) {
            text.append("define void @f%d(i%d %%record) {\n  ret void\n}\n".formatted(i, xlen));
        }
        IrModule module = Compiler.read(SourceFile.of("probes.ll", text.toString()), options);
        var calls = new ArrayList<Call>();
        for (int i = 0; i < samples.size(); i++) {
            Sample sample = samples.get(i);
            Term pattern = sample.rule().variant(random.nextInt(sample.rule().variantCount()));
            var probe =
                    new RuleProbe(
                            module.functions().get(i).body(),
                            module.variables().getFirst(),
                            sample.constants(),
                            pattern);
            addCalls(calls, i, sample, probe, xlen);
        }
        ObjectFile object =
                Compilation.of(module, options, Pipeline.indexOf(Pipeline.SELECT)).object();
        trace.toString()
                .lines()
                .filter(line -> line.contains(" is "))
                .forEach(line -> fired.add(line.substring(line.indexOf(" is ") + 4)));
        compare(subtarget, calls, execute(subtarget.target(), object, calls));
    }

    private void addCalls(
            List<Call> calls, int function, Sample sample, RuleProbe probe, int xlen) {
        Rule rule = sample.rule();
        for (int n = 0; n < OPERANDS; n++) {
            long[] variables = sample.constants().clone();
            for (int i = 0; i < RuleProbe.REGISTER_VARIABLES; i++) {
                Type type = probe.types[i];
                long near =
                        (variables[random.nextInt(FIRST_CONSTANT + 1)] + random.nextInt(-1, 2))
                                << -xlen
                                >> -xlen;
                variables[i] =
                        type != null
                                ? Meaning.encode(type, FLOATS[random.nextInt(FLOATS.length)])
                                : n % 2 == 0 ? near : integer(xlen);
            }
            if (isAccess(rule)) {
                boolean offset = mentions(rule.pattern(), Term.Kind.CONSTANT);
                variables[0] = MEMORY - (offset ? variables[FIRST_CONSTANT] : 0);
                calls.add(new Call(function, sample, variables, variables[RuleProbe.STORED]));
            } else if (!mentions(rule.pattern(), Term.Kind.SLOT)
                    && !dividesByZero(rule, variables)) {
                calls.add(
                        new Call(
                                function,
                                sample,
                                variables,
                                new Meaning(xlen, variables).of(rule.pattern(), null)));
            }
        }
    }

    private static boolean dividesByZero(Rule rule, long[] variables) {
        return rule.root().name().matches("[SU](DIV|REM)W?") && (int) variables[1] == 0;
    }

    /// Calls each function with its record, and gives the records as they are then.
    private static ByteBuffer execute(Target target, ObjectFile probes, List<Call> calls) {
        var driver = new StringBuilder(driver(target.xlen() == Long.SIZE ? "ld" : "lw"));
        for (Call call : calls) {
            long[] v = call.variables();
            driver.append(
                    ".quad %d, %d, %d, %d, 0\n.word f%d, 0\n"
                            .formatted(v[0], v[1], v[2], v[3], call.function()));
        }
        return ByteBuffer.wrap(
                        Programs.output(
                                target, Input.assembly(driver + "end:\n"), Programs.input(probes)))
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    private static void compare(Subtarget subtarget, List<Call> calls, ByteBuffer records) {
        for (int i = 0; i < calls.size(); i++) {
            Call call = calls.get(i);
            Rule rule = call.sample().rule();
            Type type = isAccess(rule) ? null : Meaning.resultType(rule.pattern(), null);
            int unused = Long.SIZE - (type == null ? subtarget.xlen() : type.bits());
            long actual =
                    records.getLong(
                            (i * RECORD_FIELDS + RuleProbe.REGISTER_VARIABLES) * Long.BYTES);
            if (actual << unused != call.expected() << unused) {
                assertThat(actual)
                        .as(
                                "%s on %s with %s",
                                rule, subtarget.isa(), Arrays.toString(call.variables()))
                        .isEqualTo(call.expected());
            }
        }
    }

    private static String driver(String load) {
        return """
            .globl _start
            _start:
                li a0, %d; li a1, 16384; li a2, 3; li a3, 0x32; li a4, -1; li a5, 0
                li a7, 222; ecall # mmap
                lla s0, records; lla s1, end
            1:  mv a0, s0
                %s t1, 40(s0)
                jalr t1
                addi s0, s0, 48
                bne s0, s1, 1b
                li a0, 1; lla a1, records; sub a2, s1, a1
                li a7, 64; ecall # write
                li a0, 0
                li a7, 93; ecall # exit
            .data
            .balign 8
            records:
            """
                .formatted(MEMORY, load);
    }
}
