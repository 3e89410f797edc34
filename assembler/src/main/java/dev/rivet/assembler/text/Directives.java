package dev.rivet.assembler.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.assembler.Cfi;
import dev.rivet.assembler.Expr;
import dev.rivet.assembler.SectionSpec;
import dev.rivet.assembler.SymbolMark;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Attributes;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.RegisterClass;
import java.util.Locale;

/// The directives about symbols, options and frames. It passes the others on.
final class Directives {
    private static final int OMITTED_POINTER = 0xff;

    private final ObjectSink sink;
    private final Names names;
    private final Expressions expressions;
    private final SectionDirectives sections;
    private final DataDirectives data;

    Directives(ObjectSink sink, Names names, Expressions expressions, Includes includes) {
        this.sink = sink;
        this.names = names;
        this.expressions = expressions;
        sections = new SectionDirectives(sink, expressions);
        data = new DataDirectives(sink, expressions, includes);
    }

    void read(String directive, Scanner in, int start) {
        if (directive.startsWith(".cfi_")) {
            frame(directive, in, start);
        } else if (!data.read(directive, in)
                && !sections.read(directive, in, start)
                && !symbol(directive, in)) {
            switch (directive) {
                case ".option" -> option(in);
                case ".attribute" -> attribute(in);
                case ".file" -> sink.file(new String(in.string(), UTF_8));
                case ".ident" -> comment(in.string());
                case ".addrsig", ".addrsig_sym" ->
                        in.skipRest(); // without them, every address counts
                case ".err" -> throw in.error(start, "'.err' was reached");
                case ".error" ->
                        throw in.error(
                                start,
                                in.atEnd()
                                        ? "'.error' was reached"
                                        : new String(in.string(), UTF_8));
                default -> throw in.error(start, "unknown directive '" + directive + "'");
            }
        }
    }

    void assign(String name, Scanner in) {
        Expr value = expressions.parse(in);
        if (name.equals(".")) {
            sink.advanceTo(value, 0);
        } else {
            names.assign(name, value);
        }
    }

    private boolean symbol(String directive, Scanner in) {
        switch (directive) {
            case ".globl", ".global" -> mark(in, SymbolMark.GLOBAL);
            case ".weak" -> mark(in, SymbolMark.WEAK);
            case ".local" -> mark(in, SymbolMark.LOCAL);
            case ".hidden" -> mark(in, SymbolMark.HIDDEN);
            case ".protected" -> mark(in, SymbolMark.PROTECTED);
            case ".internal" -> mark(in, SymbolMark.INTERNAL);
            case ".variant_cc" -> mark(in, SymbolMark.VARIANT_CC);
            case ".extern" -> DataDirectives.each(in, in::name);
            case ".type" -> sink.mark(in.name(), type(in));
            case ".size" -> sink.size(nameAndComma(in), expressions.parse(in));
            case ".set", ".equ" -> assign(nameAndComma(in), in);
            case ".equiv" -> sink.assign(nameAndComma(in), expressions.parse(in));
            case ".comm", ".common", ".lcomm" -> {
                String name = nameAndComma(in);
                long size = expressions.constant(in, 0, Long.MAX_VALUE);
                long natural = Math.clamp(Long.highestOneBit(size), 1, 16);
                if (directive.equals(".lcomm")) {
                    sink.mark(name, SymbolMark.LOCAL);
                }
                sink.common(name, size, in.accept(',') ? data.alignment(in) : natural);
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void mark(Scanner in, SymbolMark mark) {
        do {
            sink.mark(in.name(), mark);
        } while (in.accept(','));
    }

    private static String nameAndComma(Scanner in) {
        String name = in.name();
        in.expect(',');
        return name;
    }

    private static SymbolMark type(Scanner in) {
        in.accept(',');
        int start = in.position();
        String word = in.looseWord().toLowerCase(Locale.ROOT);
        String type = word.startsWith("@") || word.startsWith("%") ? word.substring(1) : word;
        String spelled =
                switch (type) {
                    case "stt_func" -> "function";
                    case "stt_object" -> "object";
                    case "stt_notype" -> "notype";
                    case "stt_tls" -> "tls_object";
                    case "stt_gnu_ifunc" -> "gnu_indirect_function";
                    default -> type;
                };
        for (SymbolMark mark : SymbolMark.values()) {
            if (!spelled.isEmpty() && mark.type().equals(spelled)) {
                return mark;
            }
        }
        throw in.error(start, "unknown symbol type", "the usual ones are @function and @object");
    }

    private void comment(byte[] text) {
        SectionSpec current = sink.currentSection();
        sink.section(
                SectionSpec.of(".comment", Elf.SHT_PROGBITS, Elf.SHF_MERGE | Elf.SHF_STRINGS)
                        .withEntrySize(1));
        sink.bytes(text);
        sink.zeros(1);
        sink.section(current);
    }

    private void option(Scanner in) {
        ObjectSink.Options now = sink.options();
        Isa isa = now.isa();
        boolean relax = now.relax();
        boolean pic = now.pic();
        boolean exact = now.exact();
        int start = in.position();
        String option = in.word();
        switch (option) {
            case "push" -> sink.pushOptions(isa, relax);
            case "pop" -> {
                sink.popOptions();
                return;
            }
            case "rvc" -> isa = isa.has(Extension.ZCA) ? isa : isa.with(Extension.C);
            case "norvc" -> isa = isa.without(Extension.C);
            case "relax", "norelax" -> relax = option.equals("relax");
            case "pic", "nopic" -> pic = option.equals("pic");
            case "exact", "noexact" -> {
                exact = option.equals("exact");
                relax = !exact;
            }
            case "csr-check" -> {}
            case "arch" -> {
                in.expect(',');
                do {
                    isa = amend(isa, in);
                } while (in.accept(','));
            }
            default ->
                    throw in.error(
                            start,
                            "unknown option '" + option + "'",
                            "there are push, pop, arch, rvc, relax, pic, exact and their opposites");
        }
        sink.options(new ObjectSink.Options(isa, relax, pic, exact));
    }

    /// Reads `+EXTENSION`, `-EXTENSION` or a whole ISA.
    private static Isa amend(Isa isa, Scanner in) {
        int start = in.position();
        String word = in.looseWord().toLowerCase(Locale.ROOT);
        Isa next;
        try {
            if (!word.startsWith("+") && !word.startsWith("-")) {
                next = Isa.parseLenient(word);
            } else {
                Extension extension =
                        Extension.named(word.substring(1).replaceFirst("\\d+p\\d+$", ""));
                next =
                        extension == null
                                ? null
                                : word.startsWith("+")
                                        ? isa.with(extension)
                                        : isa.without(extension);
            }
        } catch (RivetException e) {
            Diagnostic error = e.diagnostics().getFirst();
            throw in.error(start, error.message(), error.hint());
        }
        if (next == null) {
            throw in.error(start, "unknown extension '" + word.substring(1) + "'");
        } else if (next.xlen() != isa.xlen()) {
            throw in.error(
                    start,
                    "this is for RV" + next.xlen() + ", but the target is RV" + isa.xlen(),
                    "use -march=" + next);
        }
        return next;
    }

    private void attribute(Scanner in) {
        int start = in.position();
        int tag =
                Scanner.isDigit(in.peek())
                        ? (int) expressions.constant(in, 0, Integer.MAX_VALUE)
                        : switch (in.word().replace("Tag_RISCV_", "")) {
                            case "arch" -> Attributes.ARCH;
                            case "stack_align" -> Attributes.STACK_ALIGN;
                            case "unaligned_access" -> Attributes.UNALIGNED_ACCESS;
                            case "priv_spec" -> Attributes.PRIV_SPEC;
                            case "priv_spec_minor" -> Attributes.PRIV_SPEC_MINOR;
                            case "priv_spec_revision" -> Attributes.PRIV_SPEC_REVISION;
                            case "atomic_abi" -> Attributes.ATOMIC_ABI;
                            case "x3_reg_usage" -> Attributes.X3_REG_USAGE;
                            default -> throw in.error(start, "unknown attribute");
                        };
        in.expect(',');
        if (tag == Attributes.ARCH) {
            ObjectSink.Options now = sink.options();
            Isa isa = amend(now.isa(), in);
            sink.options(new ObjectSink.Options(isa, now.relax(), now.pic(), now.exact()));
            sink.attribute(tag, isa.toAttribute());
        } else if (Attributes.holdsText(tag)) {
            sink.attribute(tag, new String(in.string(), UTF_8));
        } else {
            sink.attribute(tag, expressions.constant(in));
        }
    }

    private void frame(String directive, Scanner in, int start) {
        switch (directive) {
            case ".cfi_sections" -> in.skipRest();
            case ".cfi_escape" -> {
                var bytes = new ByteBuilder();
                DataDirectives.each(in, () -> bytes.u8((int) expressions.constant(in, -128, 255)));
                sink.cfiEscape(bytes.toArray());
            }
            case ".cfi_personality", ".cfi_lsda" -> {
                int encoding = (int) expressions.constant(in, 0, OMITTED_POINTER);
                String symbol = encoding != OMITTED_POINTER && in.accept(',') ? in.name() : "";
                if (directive.equals(".cfi_lsda")) {
                    sink.lsda(encoding, symbol);
                } else {
                    sink.personality(encoding, symbol);
                }
            }
            default -> {
                Cfi cfi = Cfi.named(directive);
                if (cfi == null) {
                    throw in.error(start, "unknown directive '" + directive + "'");
                }
                long first = cfi.operands() > 0 ? frameOperand(in) : 0;
                if (cfi.operands() > 1) {
                    in.expect(',');
                }
                sink.cfi(cfi, first, cfi.operands() > 1 ? frameOperand(in) : 0);
            }
        }
    }

    private long frameOperand(Scanner in) {
        int start = in.position();
        String word = in.word();
        for (RegisterClass file : RegisterClass.values()) {
            if (file.number(word) >= 0) {
                return file.dwarfNumber(file.number(word));
            }
        }
        in.at = start;
        return expressions.constant(in);
    }
}
