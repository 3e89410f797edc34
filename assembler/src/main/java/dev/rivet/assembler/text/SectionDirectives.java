package dev.rivet.assembler.text;

import static dev.rivet.core.elf.Elf.SHF_ALLOC;
import static dev.rivet.core.elf.Elf.SHF_EXECINSTR;
import static dev.rivet.core.elf.Elf.SHF_TLS;
import static dev.rivet.core.elf.Elf.SHF_WRITE;

import dev.rivet.assembler.SectionSpec;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.core.elf.Elf;
import java.util.ArrayDeque;
import java.util.Deque;

/// `.section` and the other directives that choose one.
final class SectionDirectives {
    private record State(SectionSpec current, SectionSpec previous) {}

    private final ObjectSink sink;
    private final Expressions expressions;
    private final Deque<State> stack = new ArrayDeque<>();
    private SectionSpec previous = SectionSpec.TEXT;

    SectionDirectives(ObjectSink sink, Expressions expressions) {
        this.sink = sink;
        this.expressions = expressions;
    }

    boolean read(String directive, Scanner in, int start) {
        switch (directive) {
            case ".text", ".data", ".bss", ".rodata", ".tdata", ".tbss" -> enter(usual(directive));
            case ".section" -> enter(specification(in));
            case ".previous" -> enter(previous);
            case ".pushsection" -> {
                stack.push(new State(sink.currentSection(), previous));
                enter(specification(in));
            }
            case ".popsection" -> {
                if (stack.isEmpty()) {
                    throw in.error(start, "this '.popsection' has no '.pushsection'");
                }
                State state = stack.pop();
                sink.section(state.current);
                previous = state.previous;
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void enter(SectionSpec section) {
        previous = sink.currentSection();
        sink.section(section);
    }

    /// `NAME [, "FLAGS" [, @TYPE [, ENTSIZE] [, LINKED] [, GROUP [, comdat]] [, unique, N]]]`
    private SectionSpec specification(Scanner in) {
        String name = in.looseWord();
        if (name.isEmpty()) {
            throw in.unexpected("a section's name");
        }
        SectionSpec usual = usual(name);
        if (!in.accept(',')) {
            return usual;
        }
        int start = in.position();
        String letters = in.looseWord();
        long flags = usual.flags();
        for (int i = 0; i < letters.length(); i++) {
            char letter = letters.charAt(i);
            if (SectionSpec.flag(letter) == 0 && letter != 'G' && letter != '?') {
                throw in.error(start, "unknown section flag '" + letter + "'");
            }
            flags |= SectionSpec.flag(letter);
        }
        int type = in.accept(',') ? type(in) : usual.type();
        int entrySize =
                letters.contains("M") && in.accept(',')
                        ? (int) expressions.constant(in, 0, Integer.MAX_VALUE)
                        : 0;
        String linked = letters.contains("o") && in.accept(',') ? in.looseWord() : "";
        String group = letters.contains("G") && in.accept(',') ? in.looseWord() : "";
        int unique = SectionSpec.SHARED;
        while (in.accept(',')) {
            if (in.acceptWord("unique")) {
                in.expect(',');
                unique = (int) expressions.constant(in, 0, Integer.MAX_VALUE);
            } else if (!in.acceptWord("comdat")) {
                throw in.unexpected("'comdat' or 'unique'");
            }
        }
        return new SectionSpec(
                name,
                type,
                flags,
                entrySize,
                letters.contains("?") ? sink.currentSection().group() : group,
                linked,
                unique);
    }

    private int type(Scanner in) {
        if (!in.accept('@')) {
            in.accept('%');
        }
        if (Scanner.isDigit(in.peek())) {
            return (int) expressions.constant(in, 0, 0xffff_ffffL);
        }
        int start = in.position();
        Integer type = SectionSpec.TYPES.get(in.looseWord());
        if (type == null) {
            throw in.error(
                    start, "unknown section type", "the usual ones are @progbits and @nobits");
        }
        return type;
    }

    /// What a section is like by its name alone (gABI, Special Sections).
    private static SectionSpec usual(String name) {
        int dot = name.indexOf('.', 1);
        String stem = dot < 0 ? name : name.substring(0, dot);
        long flags =
                switch (stem) {
                    case ".text" -> SHF_ALLOC | SHF_EXECINSTR;
                    case ".init", ".fini" -> dot < 0 ? SHF_ALLOC | SHF_EXECINSTR : 0;
                    case ".rodata", ".rodata1", ".srodata" -> SHF_ALLOC;
                    case ".data",
                            ".data1",
                            ".sdata",
                            ".bss",
                            ".sbss",
                            ".init_array",
                            ".fini_array",
                            ".preinit_array" ->
                            SHF_ALLOC | SHF_WRITE;
                    case ".tdata", ".tbss" -> SHF_ALLOC | SHF_WRITE | SHF_TLS;
                    default -> 0;
                };
        int type =
                switch (stem) {
                    case ".bss", ".sbss", ".tbss" -> Elf.SHT_NOBITS;
                    case ".note" ->
                            name.equals(".note.GNU-stack") ? Elf.SHT_PROGBITS : Elf.SHT_NOTE;
                    default ->
                            stem.endsWith("_array")
                                    ? SectionSpec.TYPES.getOrDefault(
                                            stem.substring(1), Elf.SHT_PROGBITS)
                                    : Elf.SHT_PROGBITS;
                };
        return SectionSpec.of(name, type, flags);
    }
}
