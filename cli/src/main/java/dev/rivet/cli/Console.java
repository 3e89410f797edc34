package dev.rivet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.io.InputFiles;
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

/// A command's standard streams. `out` is unbuffered.
///
/// @param ownsProcess whether these are the process's own streams, so that the command may also
///   install signal handlers and ask about the terminal
/// @param protectedFiles inputs that no output of the command may replace
record Console(
        InputStream in,
        OutputStream out,
        PrintStream err,
        boolean ownsProcess,
        List<String> protectedFiles) {
    /// Stands for standard input or output in place of a file name.
    static final String STANDARD = "-";

    Console(InputStream in, OutputStream out, PrintStream err, boolean ownsProcess) {
        this(in, out, err, ownsProcess, List.of());
    }

    Console protecting(List<String> files) {
        return new Console(in, out, err, ownsProcess, files);
    }

    /// The contents of a file, or of standard input for `-`.
    byte[] read(String file) {
        try {
            return file.equals(STANDARD) ? InputFiles.read(in) : InputFiles.read(Path.of(file));
        } catch (IOException e) {
            throw RivetException.of("cannot read", Path.of(file), e);
        }
    }

    SourceFile source(String file) {
        return new SourceFile(file.equals(STANDARD) ? "<stdin>" : file, read(file));
    }

    /// A program's files. Standard input holds IR, unless it is binary.
    List<Input> inputs(List<String> files) {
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

    /// A toolchain that reports its warnings here.
    Rivet rivet() {
        return new Rivet(warning -> report(List.of(warning)));
    }

    /// Whether a person is watching standard error.
    boolean isTerminal() {
        return new Terminal(2, ownsProcess).isAttached();
    }

    void print(String text) {
        print(text.getBytes(UTF_8));
    }

    void print(byte[] bytes) {
        try {
            out.write(bytes);
        } catch (IOException e) {
            throw RivetException.of("cannot write", Path.of("<stdout>"), e);
        }
    }

    void report(List<Diagnostic> diagnostics) {
        for (Diagnostic diagnostic : diagnostics) {
            boolean coloured = isTerminal() && Colours.areWanted();
            err.print(coloured ? Colours.render(diagnostic) : diagnostic.render());
        }
    }

    /// An output file, or standard output for `-`. It may not be one of `inputs`, or protected.
    Output output(String file, List<String> inputs) {
        var all = new ArrayList<>(protectedFiles);
        for (String input : inputs) {
            // The shell may have opened standard input from the very file.
            all.add(ownsProcess && input.equals(STANDARD) ? "/dev/stdin" : input);
        }
        return new Output(this, file, all);
    }
}
