package dev.rivet.assembler.parse;

import dev.rivet.assembler.Cfi;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.isa.CsrNames;
import dev.rivet.core.isa.RegisterClass;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;

/// The `.cfi_` directives.
final class CfiDirectives implements Directives {
    private static final int ENCODING_OMITTED = 0xff;
    private static final int DW_CFA_GNU_ARGS_SIZE = 0x2e;

    /// Where DWARF puts the CSRs (psABI, "DWARF Register Numbers").
    private static final int FIRST_CSR = 4096;

    private final Scanner in;
    private final Expressions expressions;
    private final ObjectSink sink;
    private final Map<String, Cfi> simple = new HashMap<>();

    CfiDirectives(Scanner in, Expressions expressions, ObjectSink sink) {
        this.in = in;
        this.expressions = expressions;
        this.sink = sink;
        for (Cfi directive : Cfi.values()) {
            simple.put(directive.directive(), directive);
        }
    }

    @Override
    public boolean run(String name) {
        Cfi directive = simple.get(name);
        if (directive != null) {
            run(directive);
            return true;
        }
        switch (name) {
            case ".cfi_escape" -> escape();
            case ".cfi_gnu_args_size" ->
                    sink.cfiEscape(
                            new ByteBuilder()
                                    .u8(DW_CFA_GNU_ARGS_SIZE)
                                    .uleb128(expressions.constant())
                                    .toArray());
            case ".cfi_personality" -> pointer(sink::personality);
            case ".cfi_lsda" -> pointer(sink::lsda);
            case ".cfi_sections" -> sections();
            case ".cfi_label" -> sink.cfiLabel(in.symbol().text);
            case ".cfi_val_encoded_addr" -> address();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void run(Cfi directive) {
        switch (directive) {
            case STARTPROC -> sink.cfi(directive, in.accept("simple") ? 1 : 0, 0);
            case DEF_CFA_OFFSET, ADJUST_CFA_OFFSET ->
                    sink.cfi(directive, expressions.constant(), 0);
            case RESTORE, UNDEFINED -> {
                do {
                    sink.cfi(directive, register(), 0);
                } while (in.accept(','));
            }
            default -> {
                long first = directive.operands() > 0 ? register() : 0;
                long second = 0;
                if (directive.operands() > 1) {
                    in.expect(',');
                    second = directive == Cfi.REGISTER ? register() : expressions.constant();
                }
                sink.cfi(directive, first, second);
            }
        }
    }

    private long register() {
        int start = in.at;
        Word word = in.word();
        if (word != null) {
            for (RegisterClass registers : RegisterClass.values()) {
                if (word.register(registers) >= 0) {
                    return registers.dwarfNumber(word.register(registers));
                }
            }
            if (!word.assigned && CsrNames.number(word.text) >= 0) {
                return FIRST_CSR + (long) CsrNames.number(word.text);
            }
        }
        in.at = start;
        return expressions.constant(0, Integer.MAX_VALUE);
    }

    private void escape() {
        var bytes = new ByteBuilder();
        do {
            bytes.u8((int) expressions.constant(Byte.MIN_VALUE, 0xff));
        } while (in.accept(','));
        sink.cfiEscape(bytes.toArray());
    }

    private void pointer(BiConsumer<Integer, String> use) {
        int start = in.position();
        int encoding = (int) expressions.constant(0, ENCODING_OMITTED);
        if (encoding == ENCODING_OMITTED) {
            use.accept(encoding, "");
            return;
        } else if ((encoding & 0x60) != 0 || (encoding & 7) == 1 || (encoding & 7) > 4) {
            throw in.error(
                    start, "only absolute and pc-relative pointers of fixed size are supported");
        }
        in.expect(',');
        use.accept(encoding, in.symbol().text);
    }

    private void address() {
        long register = register();
        in.expect(',');
        pointer(
                (encoding, symbol) -> {
                    if (encoding != ENCODING_OMITTED) {
                        sink.cfiAddress(register, encoding, symbol);
                    }
                });
    }

    private void sections() {
        boolean exceptions = false;
        boolean debugger = false;
        for (boolean more = !in.atEnd(); more; more = in.accept(',')) {
            if (in.accept(".eh_frame")) {
                exceptions = true;
            } else if (in.accept(".debug_frame")) {
                debugger = true;
            } else {
                throw in.expected("'.eh_frame' or '.debug_frame'");
            }
        }
        sink.frameSections(exceptions, debugger);
    }
}
