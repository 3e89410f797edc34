package dev.rivet.assembler;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.assembler.object.LineTable;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.Attributes;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.InstructionPrinter;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.core.isa.Registers;
import dev.rivet.core.isa.Target;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;

/// Prints what it gets as GNU assembly.
public final class TextSink implements Sink {
    private final StringBuilder out = new StringBuilder();
    private final Deque<Isa> outer = new ArrayDeque<>();
    private Isa isa;
    private boolean isStatement = true;
    private InstructionPrinter printer;

    public TextSink(Target target, boolean relax) {
        isa = target.isa();
        printer = new InstructionPrinter(isa, true);
        attribute(Attributes.ARCH, isa.toAttribute());
        if (!relax) {
            line(".option", "norelax");
        }
    }

    public String text() {
        return out.toString();
    }

    @Override
    public void section(SectionSpec section) {
        if (section.key().equals(SectionSpec.TEXT.key())) {
            line(".text", "");
            return;
        }
        var text = new StringBuilder(Spelling.symbol(section.name())).append(",\"");
        for (char letter : SectionSpec.FLAG_LETTERS.toCharArray()) {
            if ((section.flags() & SectionSpec.flag(letter)) != 0) {
                text.append(letter);
            }
        }
        text.append(section.group().isEmpty() ? "" : "G")
                .append("\",@")
                .append(typeName(section.type()));
        if ((section.flags() & Elf.SHF_MERGE) != 0) {
            text.append(',').append(section.entrySize());
        }
        if (!section.linkedTo().isEmpty()) {
            text.append(',').append(Spelling.symbol(section.linkedTo()));
        }
        if (!section.group().isEmpty()) {
            text.append(',').append(Spelling.symbol(section.group())).append(",comdat");
        }
        if (section.unique() != SectionSpec.SHARED) {
            text.append(",unique,").append(section.unique());
        }
        line(".section", text.toString());
    }

    private static String typeName(int type) {
        for (Map.Entry<String, Integer> entry : SectionSpec.TYPES.entrySet()) {
            if (entry.getValue() == type) {
                return entry.getKey();
            }
        }
        return Integer.toUnsignedString(type);
    }

    @Override
    public void label(String symbol) {
        out.append(Spelling.symbol(symbol)).append(":\n");
    }

    @Override
    public void mark(String symbol, SymbolMark mark) {
        line(
                mark.directive(),
                Spelling.symbol(symbol) + (mark.type().isEmpty() ? "" : ",@" + mark.type()));
    }

    @Override
    public void size(String symbol, Expr size) {
        line(".size", Spelling.symbol(symbol) + ", " + Spelling.expression(size));
    }

    @Override
    public void assign(String symbol, Expr value) {
        line(".set", Spelling.symbol(symbol) + ", " + Spelling.expression(value));
    }

    @Override
    public void common(String symbol, long size, long alignment) {
        line(".comm", Spelling.symbol(symbol) + "," + size + "," + alignment);
    }

    @Override
    public void align(long bytes) {
        line(".p2align", "" + Long.numberOfTrailingZeros(bytes));
    }

    @Override
    public void bytes(byte[] bytes) {
        line(".ascii", Spelling.string(bytes));
    }

    @Override
    public void zeros(long count) {
        line(".zero", "" + count);
    }

    @Override
    public void data(int width, Expr value) {
        line(
                width == 1 ? ".byte" : width == 2 ? ".half" : width == 4 ? ".word" : ".quad",
                Spelling.expression(value));
    }

    @Override
    public void leb128(boolean signed, Expr value) {
        line(signed ? ".sleb128" : ".uleb128", Spelling.expression(value));
    }

    @Override
    public void instruction(Insn insn, int bits) {
        printer.append(out.append('\t'), insn, bits, null);
        out.append('\n');
    }

    @Override
    public void instruction(Insn insn, int bits, Modifier modifier, Expr operand) {
        String text = Spelling.modified(modifier, operand);
        if (modifier == Modifier.TLSDESC_CALL) {
            var call = Instruction.of(insn, bits);
            line("jalr", name(call.rd()) + ", 0(" + name(call.rs1()) + "), " + text);
            return;
        }
        printer.append(out.append('\t'), insn, bits, modifier.isMarker() ? null : text);
        out.append(modifier.isMarker() ? ", " + text : "").append('\n');
    }

    @Override
    public void branch(Insn insn, int bits, Expr target) {
        instruction(insn, bits, Modifier.NONE, target);
    }

    @Override
    public void call(int link, int scratch, Expr target) {
        String text = Spelling.expression(target);
        if (link != Registers.ZERO) {
            line("call", link == Registers.RA ? text : name(link) + ", " + text);
        } else if (scratch == Registers.T1) {
            line("tail", text);
        } else {
            line("jump", text + ", " + name(scratch));
        }
    }

    @Override
    public void pushOptions(Isa next, boolean relax) {
        line(".option", "push");
        outer.push(isa);
        if (!next.equals(isa)) {
            line(".option", "arch, " + next);
        }
        line(".option", relax ? "relax" : "norelax");
        use(next);
    }

    @Override
    public void popOptions() {
        line(".option", "pop");
        use(outer.pop());
    }

    @Override
    public void cfi(Cfi directive, long first, long second) {
        int count = directive.operands();
        line(
                directive.directive(),
                count == 0 ? "" : count == 1 ? "" + first : first + ", " + second);
    }

    @Override
    public void cfiEscape(byte[] bytes) {
        var text = new StringBuilder();
        for (byte b : bytes) {
            text.append(text.isEmpty() ? "" : ", ").append(b & 0xff);
        }
        line(".cfi_escape", text.toString());
    }

    @Override
    public void personality(int encoding, String symbol) {
        line(".cfi_personality", encoding + ", " + Spelling.symbol(symbol));
    }

    @Override
    public void lsda(int encoding, String symbol) {
        line(".cfi_lsda", encoding + ", " + Spelling.symbol(symbol));
    }

    @Override
    public void attribute(int tag, long value) {
        line(".attribute", tag + ", " + value);
    }

    @Override
    public void attribute(int tag, String value) {
        line(".attribute", tag + ", " + Spelling.string(value.getBytes(UTF_8)));
    }

    @Override
    public void file(String name) {
        line(".file", Spelling.string(name.getBytes(UTF_8)));
    }

    @Override
    public void sourceFile(int number, LineTable.File file) {
        String folder =
                file.folder().isEmpty() ? "" : " " + Spelling.string(file.folder().getBytes(UTF_8));
        String digest = file.digest().isEmpty() ? "" : " md5 0x" + file.digest();
        line(
                ".file",
                number + folder + " " + Spelling.string(file.name().getBytes(UTF_8)) + digest);
    }

    @Override
    public void location(LineTable.Position position) {
        boolean stops = (position.flags() & LineTable.IS_STATEMENT) != 0;
        String flags = (position.flags() & LineTable.PROLOGUE_END) != 0 ? " prologue_end" : "";
        flags += stops == isStatement ? "" : stops ? " is_stmt 1" : " is_stmt 0";
        isStatement = stops;
        line(".loc", position.file() + " " + position.line() + " " + position.column() + flags);
    }

    @Override
    public void frameSections(boolean forExceptions, boolean forDebuggers) {
        String separator = forExceptions && forDebuggers ? ", " : "";
        line(
                ".cfi_sections",
                (forExceptions ? ".eh_frame" : "")
                        + separator
                        + (forDebuggers ? ".debug_frame" : ""));
    }

    @Override
    public void assembly(SourceFile text) {
        out.append(text.text()).append('\n');
    }

    private void use(Isa next) {
        isa = next;
        printer = new InstructionPrinter(next, true);
    }

    private static String name(int register) {
        return RegisterClass.X.name(register);
    }

    private void line(String directive, String operands) {
        out.append('\t')
                .append(directive)
                .append(operands.isEmpty() ? "" : "\t")
                .append(operands)
                .append('\n');
    }
}
