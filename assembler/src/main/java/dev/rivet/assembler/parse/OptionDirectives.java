package dev.rivet.assembler.parse;

import dev.rivet.assembler.object.CodeWriter.Options;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Attributes;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import org.jspecify.annotations.Nullable;

/// `.option` and `.attribute`.
final class OptionDirectives implements Directives {
    private final Scanner in;
    private final Expressions expressions;
    private final ObjectSink sink;
    private final Parser parser;

    // The last `.option arch`, which llc repeats for every function.
    private String lastText = "";
    private @Nullable Isa lastBefore;
    private @Nullable Isa lastResult;

    OptionDirectives(Scanner in, Expressions expressions, ObjectSink sink, Parser parser) {
        this.in = in;
        this.expressions = expressions;
        this.sink = sink;
        this.parser = parser;
    }

    /// Looks only at the directives before the first label, instruction, macro or conditional.
    static @Nullable Isa declaredIsa(Input input) {
        var in = new Scanner();
        in.moveTo(input, 0, input.bytes.length);
        try {
            for (; in.at < in.end; in.abandonStatement()) {
                Word word = in.word();
                String name = word == null ? "" : word.lowerCase();
                if (name.equals(".attribute")
                        && (in.accept("arch") || in.accept("Tag_RISCV_arch") || in.accept('5'))
                        && in.accept(',')) {
                    return Isa.parseLenient(in.text());
                } else if (word != null
                        && (!name.startsWith(".")
                                || name.startsWith(".if")
                                || name.equals(".macro"))) {
                    break;
                }
            }
        } catch (RivetException e) {
            return null; // Parsing will report it, with its place.
        }
        return null;
    }

    @Override
    public boolean run(String name) {
        if (name.equals(".option")) {
            option();
        } else if (name.equals(".attribute")) {
            attribute();
        } else {
            return false;
        }
        return true;
    }

    private void option() {
        Options now = sink.code().options();
        int start = in.position();
        String name = in.looseName();
        switch (name) {
            case "push" -> sink.pushOptions(now.isa(), now.relax());
            case "pop" -> sink.popOptions();
            case "rvc" ->
                    use(now.isa().has(Extension.ZCA) ? now.isa() : now.isa().with(Extension.C));
            case "norvc" -> use(now.isa().without(Extension.C));
            case "arch" -> architecture();
            case "relax", "norelax" ->
                    sink.code()
                            .options(
                                    new Options(
                                            now.isa(),
                                            name.equals("relax"),
                                            now.pic(),
                                            now.exact()));
            case "pic", "nopic" ->
                    sink.code()
                            .options(
                                    new Options(
                                            now.isa(),
                                            now.relax(),
                                            name.equals("pic"),
                                            now.exact()));
            // As in LLVM, exact code is not offered to the linker either.
            case "exact", "noexact" ->
                    sink.code()
                            .options(
                                    new Options(
                                            now.isa(),
                                            !name.equals("exact"),
                                            now.pic(),
                                            name.equals("exact")));
            case "csr-check", "no-csr-check" -> {}
            default -> {
                parser.warn(start, "ignoring the unknown option '" + name + "'");
                in.skipRest();
            }
        }
    }

    private void use(Isa isa) {
        Options now = sink.code().options();
        sink.code().options(new Options(isa, now.relax(), now.pic(), now.exact()));
    }

    /// A whole ISA string, or a list such as `+zba, -c`. The string may have another XLEN than the
    /// object, for code that runs in another mode.
    private void architecture() {
        Isa before = sink.code().options().isa();
        in.expect(',');
        int start = in.position();
        String text = in.rest();
        if (lastResult == null || !text.equals(lastText) || !before.equals(lastBefore)) {
            in.at = start;
            lastResult = changed(before);
            lastBefore = before;
            lastText = text;
        }
        use(lastResult);
    }

    private Isa changed(Isa before) {
        Isa isa = before;
        do {
            if (in.accept('+')) {
                isa = in.peek() == 'x' ? withVendors(isa) : isa.with(extension());
            } else if (in.accept('-')) {
                isa = isa.without(extension());
            } else {
                isa = Isa.parseWithVendors(in.looseName());
            }
        } while (in.accept(','));
        return isa;
    }

    private Isa withVendors(Isa isa) {
        String base = "rv" + isa.xlen() + (isa.has(Extension.E) ? "e_" : "i_");
        return isa.union(Isa.parseWithVendors(base + in.looseName()));
    }

    private Extension extension() {
        int start = in.position();
        String name = in.looseName();
        Extension extension = Extension.withOptionalVersion(name);
        if (extension == null) {
            throw in.error(start, "extension '" + name + "' is unknown or not supported");
        } else if (extension == Extension.I || extension == Extension.E) {
            throw in.error(start, "the base ISA cannot be added or removed");
        }
        return extension;
    }

    private void attribute() {
        int tag =
                Scanner.isDigit(in.peek())
                        ? (int) expressions.constant(4, Integer.MAX_VALUE)
                        : namedTag();
        in.expect(',');
        if (tag == Attributes.ARCH) {
            Isa isa = Isa.parseLenient(in.text());
            if (isa.xlen() != sink.xlen()) {
                throw new RivetException(
                        in.locate(in.statement, in.at),
                        "this is RV" + isa.xlen() + " code, but the object is RV" + sink.xlen(),
                        "assemble it with -march=" + isa);
            }
            use(isa);
            sink.declare(isa);
        } else if (Attributes.holdsText(tag)) {
            sink.attribute(tag, in.text());
        } else {
            sink.attribute(tag, expressions.constant());
        }
    }

    private int namedTag() {
        int start = in.position();
        return switch (in.symbol().text.replace("Tag_RISCV_", "")) {
            case "stack_align" -> Attributes.STACK_ALIGN;
            case "arch" -> Attributes.ARCH;
            case "unaligned_access" -> Attributes.UNALIGNED_ACCESS;
            case "priv_spec" -> Attributes.PRIV_SPEC;
            case "priv_spec_minor" -> Attributes.PRIV_SPEC_MINOR;
            case "priv_spec_revision" -> Attributes.PRIV_SPEC_REVISION;
            case "atomic_abi" -> Attributes.ATOMIC_ABI;
            case "x3_reg_usage" -> Attributes.X3_REG_USAGE;
            default -> throw in.error(start, "unknown attribute");
        };
    }
}
