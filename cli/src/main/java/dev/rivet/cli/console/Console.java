package dev.rivet.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.io.InputFiles;
import dev.rivet.core.io.ReadPolicy;
import dev.rivet.driver.Input;
import dev.rivet.driver.Rivet;
import dev.rivet.simulator.host.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// One command's standard streams and files. Threads may share it.
public final class Console {
    /// Stands for standard input or output in place of a file name.
    public static final String STANDARD = "-";

    private static final int ERROR_DESCRIPTOR = 2;

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final boolean ownsProcess;
    private final ProtectedFiles protectedFiles;
    private volatile @Nullable Boolean isTerminal;

    /// @param out is not buffered here
    public Console(InputStream in, OutputStream out, PrintStream err, boolean ownsProcess) {
        this(in, out, err, ownsProcess, new ProtectedFiles());
    }

    private Console(
            InputStream in,
            OutputStream out,
            PrintStream err,
            boolean ownsProcess,
            ProtectedFiles protectedFiles) {
        this.in = in;
        this.out = out;
        this.err = err;
        this.ownsProcess = ownsProcess;
        this.protectedFiles = protectedFiles;
    }

    /// The same command's console, with other standard input and output.
    public Console withStreams(InputStream in, OutputStream out) {
        return new Console(in, out, err, ownsProcess, protectedFiles);
    }

    public InputStream in() {
        return in;
    }

    public OutputStream out() {
        return out;
    }

    public PrintStream err() {
        return err;
    }

    /// Whether these are the process's own streams, so that the command may also install signal
    /// handlers and ask about the terminal.
    public boolean ownsProcess() {
        return ownsProcess;
    }

    /// The contents of a file, or of standard input for `-`.
    public byte[] read(String file) {
        try {
            return file.equals(STANDARD) ? InputFiles.read(in) : InputFiles.read(Path.of(file));
        } catch (IOException e) {
            throw RivetException.of("cannot read", Path.of(file), e);
        }
    }

    public SourceFile source(String file) {
        return new SourceFile(file.equals(STANDARD) ? "<stdin>" : file, read(file));
    }

    /// A program's files. Standard input holds IR, unless it is binary.
    public List<Input> inputs(List<String> files) {
        var inputs = new ArrayList<Input>();
        for (String file : files) {
            byte[] bytes = read(file);
            inputs.add(
                    file.equals(STANDARD)
                            ? new Input(
                                    "<stdin>", Input.kindOf("", bytes).orElse(Input.Kind.IR), bytes)
                            : Input.of(file, bytes));
        }
        return inputs;
    }

    /// A toolchain that reports its warnings here, and protects the files that it reads.
    public Rivet rivet() {
        return new Rivet(warning -> report(List.of(warning)), protectedFiles::add);
    }

    /// Lets a source include any file, and protects that file.
    public ReadPolicy includes() {
        return ReadPolicy.ANY.withListener(protectedFiles::add);
    }

    /// From now on, no output of the command may replace one of these.
    public void protect(List<String> files) {
        for (String file : files) {
            // The shell may have opened standard input from the very file.
            protectedFiles.add(Path.of(ownsProcess && file.equals(STANDARD) ? "/dev/stdin" : file));
        }
    }

    /// The files that are protected, whether they exist or not.
    public Set<Path> filesRead() {
        return protectedFiles.names();
    }

    /// For a command that goes on after its inputs have been replaced.
    public void protectAgain() {
        protectedFiles.refresh();
    }

    /// An output file, or standard output for `-`. This protects `inputs`.
    public Output output(String file, List<String> inputs) {
        protect(inputs);
        return new Output(this, file, protectedFiles);
    }

    /// Whether a person is watching standard error.
    boolean isTerminal() {
        Boolean known = isTerminal;
        if (known == null) {
            known = new Terminal(ERROR_DESCRIPTOR, ownsProcess).isAttached();
            isTerminal = known;
        }
        return known;
    }

    public void print(String text) {
        print(text.getBytes(UTF_8));
    }

    public void print(byte[] bytes) {
        try {
            out.write(bytes);
        } catch (IOException e) {
            throw cannotPrint(e);
        }
    }

    static RivetException cannotPrint(IOException cause) {
        return RivetException.of("cannot write", Path.of("<stdout>"), cause);
    }

    public void report(List<Diagnostic> diagnostics) {
        for (Diagnostic diagnostic : diagnostics) {
            boolean coloured = isTerminal() && Colours.areWanted();
            err.print(coloured ? Colours.render(diagnostic) : diagnostic.render());
        }
    }
}
