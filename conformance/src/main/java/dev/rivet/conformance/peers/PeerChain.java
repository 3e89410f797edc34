package dev.rivet.conformance.peers;

import dev.rivet.core.archive.Archive;
import dev.rivet.core.archive.ArchiveWriter;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.io.AtomicFiles;
import dev.rivet.core.io.TemporaryFolder;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import dev.rivet.driver.Input;
import dev.rivet.driver.Tool;
import dev.rivet.driver.libc.LinkPlan;
import dev.rivet.linker.LinkInput;
import dev.rivet.linker.LinkOptions;
import dev.rivet.simulator.MachineKind;
import dev.rivet.simulator.RunOptions;
import dev.rivet.simulator.Simulator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/// Compiles with llc or llvm-mc, links with ld.lld and runs on QEMU, in a folder of its own.
public final class PeerChain implements AutoCloseable {
    private static final String PURPOSE = "to compare with LLVM";

    /// Extensions that QEMU has, but only when asked.
    private static final List<Extension> OFF_IN_QEMU =
            List.of(
                    Extension.ZBKB,
                    Extension.ZBKC,
                    Extension.ZBKX,
                    Extension.ZKND,
                    Extension.ZKNE,
                    Extension.ZKNH,
                    Extension.ZKSED,
                    Extension.ZKSH);

    private static final int DEFAULT_VLEN = 128;

    private final TemporaryFolder folder = new TemporaryFolder();
    private int files;

    /// The object for IR or plain assembly. Other input stays as it is.
    public Input compile(Input source, Target target, String level) {
        boolean ir = source.kind() == Input.Kind.IR;
        if (!ir && source.kind() != Input.Kind.ASSEMBLY) {
            return source;
        }
        return compile(Tool.find(ir ? "llc" : "llvm-mc", PURPOSE), source, target, level);
    }

    /// The same, by a given program that has the options of llc or of llvm-mc.
    public static Input compile(Tool tool, Input source, Target target, String level) {
        boolean ir = source.kind() == Input.Kind.IR;
        var arguments =
                new ArrayList<>(List.of("-filetype=obj", "-o", "-", "-target-abi=" + target.abi()));
        arguments.add((ir ? "-mtriple=riscv" : "-triple=riscv") + target.xlen());
        arguments.add(
                target.isa().extensions().stream()
                        .map(extension -> "+" + extension.name().toLowerCase(Locale.ROOT))
                        .collect(Collectors.joining(",", "-mattr=+relax,", "")));
        Path includes = Path.of(source.name()).toAbsolutePath().getParent();
        arguments.addAll(ir ? List.of(level, "-code-model=medium") : List.of("-I" + includes));
        byte[] object = require(tool, arguments, source.source().bytes());
        return new Input(source.name(), Input.Kind.OBJECT, object);
    }

    public Executable link(LinkPlan plan) {
        LinkOptions options = plan.options();
        var arguments = new ArrayList<>(List.of("-static", "--eh-frame-hdr", "-o", "-"));
        arguments.add(options.get(LinkOptions.GC_SECTIONS) ? "--gc-sections" : "--no-gc-sections");
        arguments.add(options.get(LinkOptions.RELAXATIONS).isEmpty() ? "--no-relax" : "--relax");
        options.get(LinkOptions.LIBRARY_PATHS).forEach(path -> arguments.add("-L" + path));
        options.get(LinkOptions.UNDEFINED).forEach(name -> arguments.add("--undefined=" + name));
        options.get(LinkOptions.DEFINITIONS).forEach(text -> arguments.add("--defsym=" + text));
        plan.inputs().forEach(input -> arguments.add(word(input.source())));
        return Executable.read(
                options.get(LinkOptions.OUTPUT_NAME),
                require(Tool.find("ld.lld", PURPOSE), arguments, new byte[0]));
    }

    /// QEMU does not confine the program: it can reach whatever this process can.
    public Tool.Outcome run(Executable program, RunOptions options, byte[] stdin) {
        Path file = folder.resolve("program" + files++);
        AtomicFiles.writeExecutable(file, program.bytes());
        var arguments = new ArrayList<>(List.of("-cpu", cpu(program, options)));
        if (options.machine() != MachineKind.BARE) {
            arguments.addAll(List.of("-0", options.name()));
            System.getenv().keySet().forEach(name -> arguments.addAll(List.of("-U", name)));
            options.environment().forEach(variable -> arguments.addAll(List.of("-E", variable)));
            arguments.add(file.toString());
            arguments.addAll(options.arguments());
            return Tool.find("qemu-riscv" + program.xlen(), PURPOSE).run(arguments, stdin);
        }
        String semihosting =
                options.arguments().stream()
                        .map(argument -> ",arg=" + argument.replace(",", ",,"))
                        .collect(Collectors.joining("", "enable=on,chardev=console", ""));
        arguments.addAll(List.of("-M", "virt", "-bios", "none", "-nodefaults", "-display", "none"));
        arguments.addAll(
                List.of("-chardev", "stdio,id=console", "-semihosting-config", semihosting));
        arguments.addAll(List.of("-kernel", file.toString()));
        return Tool.find("qemu-system-riscv" + program.xlen(), PURPOSE).run(arguments, stdin);
    }

    @Override
    public void close() {
        folder.close();
    }

    private static String cpu(Executable program, RunOptions options) {
        Isa isa = Simulator.isa(program, options);
        var cpu = new StringBuilder("rv").append(program.xlen());
        for (Extension extension : OFF_IN_QEMU) {
            if (isa.has(extension)) {
                cpu.append(',').append(extension.id()).append("=true");
            }
        }
        if (isa.minVlen() == 0) {
            return cpu.toString();
        }
        int vlen = Math.max(options.vector().vlen(), Math.max(isa.minVlen(), DEFAULT_VLEN));
        return cpu + ",v=true,vext_spec=v1.0,vlen=" + vlen;
    }

    private String word(LinkInput.Source source) {
        return switch (source) {
            case LinkInput.RawData _, LinkInput.Symbols _ ->
                    throw new IllegalArgumentException("the driver never links " + source);
            case LinkInput.Elf(var file) -> save(file.bytes());
            case LinkInput.Members(Archive archive) -> path(archive);
            case LinkInput.File(Path path) -> path.toAbsolutePath().toString();
            case LinkInput.Library(String name) -> "-l" + name;
            case LinkInput.ScriptFile(Path path) -> "--script=" + path;
            case LinkInput.Script(var text) -> "--script=" + save(text.bytes());
        };
    }

    /// An installed archive goes by its absolute path; others are in memory only.
    private String path(Archive archive) {
        if (Path.of(archive.name()).isAbsolute()) {
            return archive.name();
        }
        return save(
                ArchiveWriter.write(
                        archive.members().stream()
                                .map(
                                        member ->
                                                new ArchiveWriter.Entry(
                                                        member.name(), archive.contents(member)))
                                .toList()));
    }

    private String save(byte[] bytes) {
        Path file = folder.resolve("input" + files++);
        AtomicFiles.write(file, bytes);
        return file.toString();
    }

    private static byte[] require(Tool tool, List<String> arguments, byte[] input) {
        Tool.Outcome outcome = tool.run(arguments, input);
        if (outcome.status() != 0) {
            throw new PeerFailure(
                    tool.program().getFileName()
                            + " failed: "
                            + outcome.errors().lines().findFirst().orElse(""));
        }
        return outcome.output();
    }

    /// A peer refused its input.
    public static final class PeerFailure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        PeerFailure(String message) {
            super(message);
        }
    }
}
