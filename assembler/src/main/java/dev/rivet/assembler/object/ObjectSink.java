package dev.rivet.assembler.object;

import dev.rivet.assembler.AssemblerOptions.Format;
import dev.rivet.assembler.Cfi;
import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Modifier;
import dev.rivet.assembler.SectionSpec;
import dev.rivet.assembler.Sink;
import dev.rivet.assembler.SymbolMark;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Attributes;
import dev.rivet.core.elf.ObjectBuilder;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.isa.Abi;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Turns what it gets into a relocatable object. Beyond [Sink], the parser needs the directives
/// here, and those of [#contents] and [#code].
public final class ObjectSink implements Sink {
    /// Separates a numeric label's number from the count of its definitions, in its name.
    public static final char INSTANCE_MARK = '\2';

    private final String name;
    private final Abi abi;
    private final Evaluator evaluator = new Evaluator();
    private final Contents contents;
    private final CodeWriter code;
    private final FrameTable frames;
    private final LineTable lines;
    private final Map<String, LineTable> furtherLines = new LinkedHashMap<>();
    private final SectionLinks links = new SectionLinks(evaluator);
    private final ObjectWriter writer;
    private @Nullable Supplier<Consumer<SourceFile>> newParser;
    private @Nullable Consumer<SourceFile> parser;
    private Format format = Format.DEFAULT;

    /// `name` is what diagnostics call the object.
    public ObjectSink(String name, Target target, boolean relax) {
        this.name = name;
        abi = target.abi();
        contents = new Contents(evaluator, () -> Location.of(name));
        code = new CodeWriter(contents, target.isa(), relax);
        frames = new FrameTable(contents, target.xlen());
        lines = new LineTable(contents, target.xlen());
        writer = new ObjectWriter(evaluator, links, target.isa());
    }

    public Contents contents() {
        return contents;
    }

    public CodeWriter code() {
        return code;
    }

    /// Sets what reads [#assembly]. It is made only if there is some.
    public void parser(Supplier<Consumer<SourceFile>> newParser) {
        this.newParser = newParser;
    }

    public void watcher(Watcher watcher) {
        contents.watcher = watcher;
    }

    public void format(Format format) {
        this.format = format;
        frames.cieVersion = format.cieVersion();
    }

    /// That of the object, which `.option arch` does not change.
    public int xlen() {
        return abi.xlen();
    }

    /// The value, if it is a number already.
    public OptionalLong constant(Expr expr) {
        return contents.constant(expr);
    }

    public boolean isDefined(String symbol) {
        return evaluator.isDefined(symbol);
    }

    /// Sets a symbol again. The object gets the last value; an expression that has only the name,
    /// because it came before them all, gets the first.
    public void reassign(String symbol, Expr value) {
        evaluator.symbol(symbol, contents.origin()).lastValue = value;
    }

    /// `.symver`: the symbol also goes by a versioned name, or if it `replaces`, only by that.
    public void version(String symbol, String versioned, boolean replaces) {
        evaluator.symbol(symbol, contents.origin()).addVersion(versioned, replaces);
    }

    /// `.addrsig`: says that only the addresses of [#significantAddress] symbols are compared.
    public void listSignificantAddresses() {
        links.listsAddresses = true;
    }

    public void significantAddress(String symbol) {
        links.significant.add(evaluator.symbol(symbol, contents.origin()));
    }

    /// Makes a section group an ordinary one, rather than a comdat.
    public void keepEveryCopy(String group) {
        links.plainGroups.add(group);
    }

    /// `.cfi_label`: a label in the unwind table.
    public void cfiLabel(String symbol) {
        frames.label(symbol);
    }

    /// `.cfi_val_encoded_addr`: the register's value is the symbol's address.
    public void cfiAddress(long register, int encoding, String symbol) {
        frames.address(register, encoding, symbol);
    }

    /// `.attribute arch`.
    public void declare(Isa isa) {
        attribute(Attributes.ARCH, isa.toAttribute());
    }

    public LineTable lines() {
        return lines;
    }

    /// A line table for one more compilation unit, which assembly text has no way to ask for.
    ///
    /// @param label will be at its start
    public LineTable addLineTable(String label) {
        return furtherLines.computeIfAbsent(label, _ -> new LineTable(contents, abi.xlen()));
    }

    @Override
    public void section(SectionSpec spec) {
        contents.section(spec);
    }

    @Override
    public void label(String symbol) {
        contents.label(symbol);
    }

    @Override
    public void mark(String symbol, SymbolMark mark) {
        evaluator.symbol(symbol, contents.origin()).mark(mark);
    }

    @Override
    public void size(String symbol, Expr size) {
        evaluator.symbol(symbol, contents.origin()).size = size;
    }

    @Override
    public void assign(String symbol, Expr value) {
        contents.assign(symbol, value);
    }

    @Override
    public void frameSections(boolean forExceptions, boolean forDebuggers) {
        frames.sections(forExceptions, forDebuggers);
    }

    @Override
    public void sourceFile(int number, LineTable.File file) {
        if (!lines.defineFile(number, file)) {
            throw new RivetException(
                    contents.origin().locate(),
                    "file number " + number + " names another file already");
        }
    }

    @Override
    public void location(LineTable.Position position) {
        lines.add(position);
    }

    @Override
    public void common(String symbol, long size, long alignment) {
        contents.common(symbol, size, alignment);
    }

    @Override
    public void align(long bytes) {
        contents.align(bytes);
    }

    @Override
    public void bytes(byte[] bytes) {
        contents.bytes(bytes);
    }

    @Override
    public void zeros(long count) {
        contents.zeros(count);
    }

    @Override
    public void data(int width, Expr value) {
        contents.data(width, value);
    }

    @Override
    public void leb128(boolean signed, Expr value) {
        contents.leb128(signed, value);
    }

    @Override
    public void instruction(Insn insn, int bits) {
        code.instruction(insn, bits);
    }

    @Override
    public void instruction(Insn insn, int bits, Modifier modifier, Expr operand) {
        code.instruction(insn, bits, modifier, operand);
    }

    @Override
    public void branch(Insn insn, int bits, Expr target) {
        code.branch(insn, bits, target);
    }

    @Override
    public void call(int link, int scratch, Expr target) {
        code.call(link, scratch, target);
    }

    @Override
    public void pushOptions(Isa isa, boolean relax) {
        code.pushOptions(isa, relax);
    }

    @Override
    public void popOptions() {
        code.popOptions();
    }

    @Override
    public void cfi(Cfi directive, long first, long second) {
        frames.add(directive, first, second);
    }

    @Override
    public void cfiEscape(byte[] bytes) {
        frames.step().bytes(bytes);
    }

    @Override
    public void personality(int encoding, String symbol) {
        frames.personality(encoding, symbol);
    }

    @Override
    public void lsda(int encoding, String symbol) {
        frames.lsda(encoding, symbol);
    }

    @Override
    public void attribute(int tag, long value) {
        writer.attribute(tag, value);
    }

    @Override
    public void attribute(int tag, String value) {
        writer.attribute(tag, value);
    }

    @Override
    public void file(String fileName) {
        writer.file(fileName);
    }

    @Override
    public void assembly(SourceFile text) {
        Origin before = contents.origin();
        if (parser == null) {
            parser = Objects.requireNonNull(newParser, "use Assembler.objectSink").get();
        }
        parser.accept(text);
        contents.origin(before);
    }

    /// Ends the unit.
    ///
    /// @throws RivetException with every value that cannot be resolved
    public ObjectFile finish() {
        List<OpenSection> given = contents.sections();
        links.nameSections(given);
        new Layout(evaluator).run(given);
        frames.write();
        lines.write();
        for (Map.Entry<String, LineTable> further : furtherLines.entrySet()) {
            contents.debugSection(".debug_line");
            label(further.getKey());
            further.getValue().write();
        }
        List<OpenSection> all = contents.sections(); // those tables may have added some
        links.nameSections(all);
        var object = new ObjectBuilder(abi.xlen(), abi.elfFlags() | code.elfFlags());
        writer.write(all, object, format, contents.origin());
        return object.build(name);
    }
}
