package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.assembler.AssemblerOptions;
import dev.rivet.assembler.mca.Analysis;
import dev.rivet.assembler.mca.Region;
import dev.rivet.assembler.mca.RegionReader;
import dev.rivet.assembler.mca.Report;
import dev.rivet.assembler.parse.Parser;
import dev.rivet.cli.console.Console;
import dev.rivet.cli.console.Output;
import dev.rivet.cli.flags.CodegenFlags;
import dev.rivet.cli.flags.TuningFlags;
import dev.rivet.compiler.target.TargetChoice;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import dev.rivet.core.timing.ProcessorModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/// `rivet mca`: llvm-mca's job, for in-order processors.
final class McaCommand extends Command {
    /// About a minute's work.
    private static final long MAX_INSTRUCTIONS = 1_000_000_000;

    private static final int MAX_COLUMNS = 10_000;
    private static final long TIMELINE_ITERATIONS = 3;
    private static final long TIMELINE_CYCLES = 80;

    /// llvm-mca's flags for views that every report has.
    private static final Pattern ALWAYS_SHOWN =
            Pattern.compile(
                    "--?(bottleneck-analysis|resource-pressure|instruction-info|summary-view)");

    /// What a file may use if nothing names its ISA.
    private static final String LARGE_ISA = "gcbv_zfh_zfa_zicond_zbc_zvfh_zvbb";

    private final Supplier<List<String>> files =
            options.operands("FILE", "0..1", "Assembly text (default: standard input).");
    private final Supplier<Optional<String>> output =
            options.text("-o", "OUT", "Write the report here.");
    private final Supplier<Optional<String>> march =
            options.text("-march", "ISA", "The ISA (default: the file's, or a large one).");
    private final Supplier<Optional<String>> triple =
            options.text("-mtriple", "TRIPLE", "riscv32-... or riscv64-... (default).");
    private final Supplier<List<String>> features =
            options.list("-mattr", "+A,+B", "Add extensions to the ISA.");
    private final TuningFlags tuning = new TuningFlags(options);
    private final Supplier<Optional<Long>> iterations =
            options.number(
                    "--iterations -iterations",
                    1,
                    MAX_INSTRUCTIONS,
                    "Run each region this often (default: 100).");
    private final Supplier<Optional<Long>> callLatency =
            options.number(
                    "--call-latency -call-latency",
                    1,
                    MAX_COLUMNS,
                    "The cycles that a call takes (default: 100).");
    private final Supplier<Boolean> timeline =
            options.flag("--timeline -timeline", "Show the first iterations cycle by cycle.");
    private final Supplier<Optional<Long>> timelineIterations =
            options.number(
                    "--timeline-max-iterations -timeline-max-iterations",
                    1,
                    MAX_COLUMNS,
                    "How many of them (default: 3).");
    private final Supplier<Optional<Long>> timelineCycles =
            options.number(
                    "--timeline-max-cycles -timeline-max-cycles",
                    1,
                    MAX_COLUMNS,
                    "And at most how many cycles (default: 80).");
    private final Supplier<Boolean> printModel =
            options.flag("--print-model", "Show the processor's model file, and stop.");

    McaCommand() {
        options.shorthand(CodegenFlags::expand);
        options.examples(
                "rivet mca -mcpu=sifive-u74 --timeline loop.s",
                "rivet mca -mcpu=rocket --print-model > mine.model",
                "rivet mca -mtune=mine.model loop.s");
    }

    @Override
    List<String> prepare(List<String> arguments) {
        return arguments.stream()
                .filter(word -> !ALWAYS_SHOWN.matcher(word).matches())
                .map(word -> word.matches("--?all-views") ? "--timeline" : word)
                .toList();
    }

    @Override
    int run(Console console) {
        String file = files.get().isEmpty() ? Console.STANDARD : files.get().getFirst();
        Output report = console.output(output.get().orElse(Console.STANDARD), List.of(file));
        ProcessorModel model = tuning.requireModel();
        String text =
                printModel.get() ? model.text() : analyse(console.source(file), model, console);
        report.write(text.getBytes(UTF_8));
        return 0;
    }

    private String analyse(SourceFile source, ProcessorModel model, Console console) {
        List<Region> regions =
                RegionReader.read(source, AssemblerOptions.of(Target.of(isa(source))));
        int count = iterations.get().orElse((long) Analysis.USUAL_ITERATIONS).intValue();
        if (regions.stream().mapToLong(r -> r.lines().size()).sum() * count > MAX_INSTRUCTIONS) {
            throw new RivetException(
                    Location.of(source.name()),
                    "this would run more than " + MAX_INSTRUCTIONS + " instructions",
                    "give fewer --iterations, or mark a region");
        }
        int call = callLatency.get().orElse((long) Analysis.USUAL_CALL_LATENCY).intValue();
        var reports = new ArrayList<String>();
        for (Region region : regions) {
            var analysis = new Analysis(region, model, count, call);
            TuningFlags.warnOfUnknown(model.name(), analysis.unknown(), console);
            Report report = new Report(analysis).summary();
            if (timeline.get()) {
                report.timeline(
                        timelineIterations.get().orElse(TIMELINE_ITERATIONS).intValue(),
                        timelineCycles.get().orElse(TIMELINE_CYCLES).intValue());
            }
            reports.add(report.toString());
        }
        return String.join("\n", reports);
    }

    private Isa isa(SourceFile source) {
        Isa isa = baseIsa(source);
        for (String feature : String.join(",", features.get()).split(",", -1)) {
            Extension added =
                    feature.startsWith("+") ? Extension.named(feature.substring(1)) : null;
            if (added == null && !feature.isEmpty()) {
                throw new RivetException(
                        Location.NONE,
                        "bad value '" + feature + "' for -mattr",
                        "name an extension, as in +zcb");
            }
            isa = added == null ? isa : isa.with(added);
        }
        return isa;
    }

    /// A processor gives only its XLEN, so that one model can be tried on any code.
    private Isa baseIsa(SourceFile source) {
        if (march.get().isPresent()) {
            return Isa.parse(march.get().get());
        }
        int xlen = triple.get().map(CodegenFlags::xlenOf).orElse(Long.SIZE);
        xlen = new TargetChoice(null, null, tuning.cpu(), "", xlen).impliedXlen();
        return Objects.requireNonNullElse(
                Parser.declaredIsa(source), Isa.parse("rv" + xlen + LARGE_ISA));
    }
}
