package dev.rivet.cli.flags;

import dev.rivet.compiler.target.CodeModel;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.OptLevel;
import dev.rivet.compiler.target.RelocationModel;
import dev.rivet.compiler.target.TargetChoice;
import dev.rivet.compiler.target.Tuning;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Abi;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Registers;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/// The options that say what code to generate, in clang's spelling and in llc's.
public final class CodegenFlags {
    private static final String FIXED = "-ffixed-x";
    private static final int MAX_THREADS = 1024;

    final TuningFlags tuning;

    private final Supplier<Optional<String>> march;
    private final Supplier<Optional<String>> abi;
    private final Supplier<Optional<Tuning.Order>> order;
    private final Supplier<Optional<Integer>> tripleXlen;
    private final Supplier<List<String>> features;
    private final Supplier<Optional<OptLevel>> level;
    private final Supplier<Optional<RelocationModel>> relocationModel;
    private final Supplier<Optional<CodeModel>> codeModel;
    private final Supplier<Boolean> functionSections;
    private final Supplier<Boolean> dataSections;
    private final Supplier<Optional<Long>> smallDataLimit;
    private final Supplier<List<String>> fixed;
    private final Supplier<Optional<Boolean>> framePointer;
    private final Supplier<Optional<Boolean>> tlsDescriptors;

    public CodegenFlags(Options command) {
        Options options = command.section("Target and code");
        level =
                options.value(
                        "-O",
                        "LEVEL",
                        "-O0, -O1, -O2 (default), -O3, -Os or -Oz.",
                        OptLevel::parse);
        march = options.text("-march", "ISA", "The ISA, such as rv32imac_zba (default: the IR's).");
        abi =
                options.text(
                        "-mabi -target-abi", "ABI", "The ABI, such as lp64d (default: the IR's).");
        tuning = new TuningFlags(options);
        order =
                options.value(
                        "-pre-RA-sched",
                        "ORDER",
                        "Before allocation: source, list-ilp or list-hybrid (default with a model).",
                        Tuning.Order::parse);
        tripleXlen =
                options.value(
                        "-mtriple", "TRIPLE", "riscv32-... or riscv64-...", CodegenFlags::xlenOf);
        features =
                options.list(
                        "-mattr",
                        "+A,-B",
                        "Add or remove features. Also -msave-restore, -mno-relax, -mno-strict-align.");
        relocationModel =
                options.value(
                        "-relocation-model",
                        "MODEL",
                        "static, pie or pic. Also -fno-pic, -fPIE, -fPIC.",
                        text -> Options.parseChoice(text, RelocationModel.values()));
        codeModel =
                options.value(
                        "-mcmodel -code-model",
                        "MODEL",
                        "medlow, medany or large.",
                        CodeModel::parse);
        functionSections =
                options.flag(
                        "-ffunction-sections -function-sections",
                        "Give each function its own section.");
        dataSections =
                options.flag(
                        "-fdata-sections -data-sections", "Give each variable its own section.");
        smallDataLimit =
                options.number(
                        "-msmall-data-limit",
                        0,
                        Integer.MAX_VALUE,
                        "Put variables up to N bytes in .sdata.");
        fixed = options.list(FIXED, "N", "As -ffixed-x18: never use this register.");
        framePointer =
                options.value(
                        "-frame-pointer",
                        "all|none",
                        "Keep s0 as frame pointer. Also -fno-omit-frame-pointer.",
                        text -> isFirst(text, "all", "none"));
        tlsDescriptors =
                options.value(
                        "-mtls-dialect",
                        "desc|trad",
                        "Use TLS descriptors, or __tls_get_addr (default).",
                        text -> isFirst(text, "desc", "trad"));
    }

    public static Supplier<Optional<Long>> threads(Options options) {
        return options.number(
                "--threads", 1, MAX_THREADS, "Use at most N threads (default: all cores).");
    }

    /// Rewrites a flag that is short for one of the options above.
    public static String expand(String word) {
        return switch (word) {
            case "-fPIC", "-fpic" -> "-relocation-model=pic";
            case "-fPIE", "-fpie" -> "-relocation-model=pie";
            case "-fno-pic", "-fno-PIC", "-fno-pie", "-fno-PIE" -> "-relocation-model=static";
            case "-msave-restore" -> "-mattr=+save-restore";
            case "-mno-save-restore" -> "-mattr=-save-restore";
            case "-mrelax" -> "-mattr=+relax";
            case "-mno-relax" -> "-mattr=-relax";
            case "-mno-strict-align" -> "-mattr=+unaligned-scalar-mem";
            case "-mstrict-align" -> "-mattr=-unaligned-scalar-mem";
            case "-fno-omit-frame-pointer" -> "-frame-pointer=all";
            case "-fomit-frame-pointer" -> "-frame-pointer=none";
            case "-enable-tlsdesc" -> "-mtls-dialect=desc";
            case "-march=riscv32", "-march=riscv64" -> word.replace("-march", "-mtriple");
            default ->
                    word.startsWith(FIXED) && !word.contains("=")
                            ? FIXED + "=" + word.substring(FIXED.length())
                            : word;
        };
    }

    /// The options as given, for the caller to add to.
    public CompileOptions.Builder builder() {
        return CompileOptions.builder()
                .target(target())
                .tuning(new Tuning(tuning.named(), order.get().orElse(null)))
                .level(level.get().orElse(OptLevel.O2))
                .relocationModel(relocationModel.get().orElse(null))
                .codeModel(codeModel.get().orElse(null))
                .functionSections(functionSections.get())
                .dataSections(dataSections.get())
                .smallDataLimit(
                        smallDataLimit.get().orElse((long) CompileOptions.FROM_MODULE).intValue())
                .fixedRegisters(fixedRegisters())
                .framePointer(framePointer.get().orElse(false))
                .tlsDescriptors(tlsDescriptors.get().orElse(false));
    }

    private TargetChoice target() {
        return new TargetChoice(
                march.get().map(Isa::parse).orElse(null),
                abi.get().map(Abi::parse).orElse(null),
                tuning.cpu(),
                String.join(",", features.get()),
                tripleXlen.get().orElse(0));
    }

    private int fixedRegisters() {
        int registers = 0;
        for (String number : fixed.get()) {
            try {
                registers |= 1 << Options.parseNumber(number, Registers.GP, Registers.COUNT - 1);
            } catch (IllegalArgumentException e) {
                throw new RivetException(
                        Location.NONE,
                        "bad option '" + FIXED + number + "'",
                        String.valueOf(e.getMessage()));
            }
        }
        return registers;
    }

    public static int xlenOf(String triple) {
        return isFirst(triple.split("-", -1)[0], "riscv32", "riscv64") ? Integer.SIZE : Long.SIZE;
    }

    private static boolean isFirst(String text, String first, String second) {
        if (!text.equals(first) && !text.equals(second)) {
            throw new IllegalArgumentException("choose " + first + " or " + second);
        }
        return text.equals(first);
    }
}
