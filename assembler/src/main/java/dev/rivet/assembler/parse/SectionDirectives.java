package dev.rivet.assembler.parse;

import dev.rivet.assembler.SectionSpec;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.core.elf.Elf;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;

/// The directives that choose a section.
final class SectionDirectives implements Directives {
    private static final long A = Elf.SHF_ALLOC;
    private static final long AW = A | Elf.SHF_WRITE;
    private static final long AX = A | Elf.SHF_EXECINSTR;
    private static final int MAX_SUBSECTION = 8192;

    /// What a name implies, alone or before a dot (ELF gABI, "Special Sections").
    private static final List<SectionSpec> USUAL =
            List.of(
                    SectionSpec.TEXT,
                    SectionSpec.of(".init", Elf.SHT_PROGBITS, AX),
                    SectionSpec.of(".fini", Elf.SHT_PROGBITS, AX),
                    SectionSpec.of(".rodata", Elf.SHT_PROGBITS, A),
                    SectionSpec.of(".srodata", Elf.SHT_PROGBITS, A),
                    SectionSpec.of(".data", Elf.SHT_PROGBITS, AW),
                    SectionSpec.of(".sdata", Elf.SHT_PROGBITS, AW),
                    SectionSpec.of(".bss", Elf.SHT_NOBITS, AW),
                    SectionSpec.of(".sbss", Elf.SHT_NOBITS, AW),
                    SectionSpec.of(".noinit", Elf.SHT_NOBITS, AW),
                    SectionSpec.of(".tdata", Elf.SHT_PROGBITS, AW | Elf.SHF_TLS),
                    SectionSpec.of(".tbss", Elf.SHT_NOBITS, AW | Elf.SHF_TLS),
                    SectionSpec.of(".init_array", Elf.SHT_INIT_ARRAY, AW),
                    SectionSpec.of(".fini_array", Elf.SHT_FINI_ARRAY, AW),
                    SectionSpec.of(".preinit_array", Elf.SHT_PREINIT_ARRAY, AW),
                    SectionSpec.of(".note.GNU-stack", Elf.SHT_PROGBITS, 0),
                    SectionSpec.of(".note", Elf.SHT_NOTE, 0));

    private record Saved(SectionSpec current, SectionSpec previous) {}

    private final Scanner in;
    private final Expressions expressions;
    private final ObjectSink sink;
    private final Parser parser;
    private final Deque<Saved> stack = new ArrayDeque<>();
    private SectionSpec previous = SectionSpec.TEXT;
    private boolean identified;

    SectionDirectives(Scanner in, Expressions expressions, ObjectSink sink, Parser parser) {
        this.in = in;
        this.expressions = expressions;
        this.sink = sink;
        this.parser = parser;
    }

    @Override
    public boolean run(String name) {
        switch (name) {
            case ".text", ".data", ".bss", ".rodata", ".tdata", ".tbss" ->
                    enter(subsection(usual(name)));
            case ".subsection" -> enter(subsection(sink.contents().currentSection()));
            case ".section" -> section();
            case ".offset", ".struct" -> {
                long start = expressions.constant();
                previous = sink.contents().currentSection();
                sink.contents().absoluteSection(start);
            }
            case ".previous" -> enter(previous);
            case ".pushsection" -> {
                stack.push(new Saved(sink.contents().currentSection(), previous));
                section();
            }
            case ".popsection" -> {
                if (stack.isEmpty()) {
                    throw in.error(in.statement, "this '.popsection' has no '.pushsection'");
                }
                sink.section(stack.peek().current);
                previous = stack.pop().previous;
            }
            case ".ident" -> identify(in.string());
            default -> {
                return false;
            }
        }
        return true;
    }

    private static SectionSpec usual(String name) {
        for (SectionSpec spec : USUAL) {
            int length = spec.name().length();
            if (name.startsWith(spec.name())
                    && (name.length() == length || name.charAt(length) == '.')) {
                return SectionSpec.of(name, spec.type(), spec.flags());
            }
        }
        return SectionSpec.of(name, Elf.SHT_PROGBITS, 0);
    }

    private SectionSpec subsection(SectionSpec spec) {
        return spec.subsection(in.atEnd() ? 0 : (int) expressions.constant(0, MAX_SUBSECTION));
    }

    private void enter(SectionSpec spec) {
        previous = sink.contents().currentSection();
        sink.section(spec);
    }

    /// `name[, "flags"[, @type[, entry size][, linked symbol][, group[, comdat]][, unique, id]]]`.
    private void section() {
        int start = in.position();
        SectionSpec usual = usual(in.looseName());
        if (!in.accept(',') || in.peek() != '"') {
            enter(subsection(usual));
            return;
        }
        int flagsAt = in.position();
        String letters = in.text();
        long flags = flags(letters, flagsAt);
        boolean typed = in.accept(',');
        int type = typed ? type() : usual.type();
        int entrySize =
                (flags & Elf.SHF_MERGE) != 0
                        ? (int) next(() -> expressions.constant(1, 1 << 20)).longValue()
                        : 0;
        String linkedTo = letters.contains("o") ? next(in::looseName) : "";
        String group =
                letters.contains("G")
                        ? group()
                        : letters.contains("?") ? sink.contents().currentSection().group() : "";
        int unique = SectionSpec.SHARED;
        if (in.accept(',')) {
            if (!in.accept("unique")) {
                throw in.expected("'unique'");
            }
            unique = next(() -> expressions.constant(0, Integer.MAX_VALUE)).intValue();
        }
        // A small-data name does not make a section writable or loaded if its flags say otherwise.
        long implied = usual.name().startsWith(".s") ? 0 : usual.flags();
        var spec =
                new SectionSpec(
                        usual.name(),
                        type,
                        flags | implied,
                        entrySize,
                        group,
                        linkedTo.equals("0") ? "" : linkedTo,
                        unique);
        enter(spec);
        SectionSpec first = sink.contents().currentSection();
        if ((typed && first.type() != type) || (flags & ~first.flags()) != 0) {
            parser.warn(
                    start,
                    "section '" + spec.name() + "' keeps the type and flags that it had first");
        }
    }

    private <T> T next(Supplier<T> operand) {
        in.expect(',');
        return operand.get();
    }

    private long flags(String letters, int start) {
        long flags = 0;
        for (int i = 0; i < letters.length(); i++) {
            char letter = letters.charAt(i);
            if (SectionSpec.flag(letter) == 0 && letter != 'G' && letter != '?') {
                throw in.error(start, "unknown section flag '" + letter + "'");
            }
            flags |= SectionSpec.flag(letter);
        }
        return flags;
    }

    private int type() {
        int start = in.position();
        if (!in.accept('@')) {
            in.accept('%');
        }
        if (Scanner.isDigit(in.peek())) {
            return (int) expressions.constant(0, 0xffffffffL);
        }
        Integer type = SectionSpec.TYPES.get(in.symbol().text);
        if (type == null) {
            throw in.error(start, "unknown section type");
        }
        return type;
    }

    private String group() {
        String signature = next(in::looseName);
        int before = in.at;
        if (!in.accept(',') || !in.accept("comdat")) {
            in.at = before;
            sink.keepEveryCopy(signature);
        }
        return signature;
    }

    private void identify(byte[] text) {
        SectionSpec current = sink.contents().currentSection();
        sink.section(
                SectionSpec.of(".comment", Elf.SHT_PROGBITS, Elf.SHF_MERGE | Elf.SHF_STRINGS)
                        .withEntrySize(1));
        sink.zeros(identified ? 0 : 1);
        sink.bytes(Arrays.copyOf(text, text.length + 1));
        sink.section(current);
        identified = true;
    }
}
