package dev.rivet.assembler.object;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Modifier;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.isa.Compressor;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.Isa;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/// Adds instructions to the current section, compressed and marked for relaxation as `.option`
/// says.
public final class CodeWriter {
    /// What `.option` sets.
    ///
    /// @param exact whether instructions are written as given, neither compressed nor lengthened
    public record Options(Isa isa, boolean relax, boolean pic, boolean exact) {}

    /// What is kept for each ISA, because llc switches to and fro around every function.
    private record Variant(Compressor compressor, String mapping) {
        Variant(Isa isa) {
            this(new Compressor(isa), "$x" + isa.toAttribute());
        }
    }

    private final Contents contents;
    private final Map<Isa, Variant> variants = new HashMap<>();
    private final Deque<Options> outer = new ArrayDeque<>();
    private Options options;
    private Compressor compressor;
    private String mapping = "$x";
    private int elfFlags;

    CodeWriter(Contents contents, Isa isa, boolean relax) {
        this.contents = contents;
        options = new Options(isa, relax, false, false);
        compressor = new Compressor(isa);
        noteExtensions(isa);
    }

    /// The header's flags for the extensions that were on anywhere in the unit.
    int elfFlags() {
        return elfFlags;
    }

    public Options options() {
        return options;
    }

    public void options(Options next) {
        if (!next.isa.equals(options.isa)) {
            Variant variant = variants.computeIfAbsent(next.isa, Variant::new);
            compressor = variant.compressor;
            noteExtensions(next.isa);
            mapping = variant.mapping;
        }
        options = next;
    }

    void instruction(Insn insn, int bits) {
        int shortest = shortest(insn, bits);
        raw(Instruction.length(shortest), shortest);
    }

    /// The instruction as it will be written: compressed, if the options allow that.
    public int shortest(Insn insn, int bits) {
        int compressed =
                options.exact || insn.isCompressed()
                        ? Compressor.NONE
                        : compressor.compress(insn, bits);
        return compressed == Compressor.NONE ? bits : compressed;
    }

    /// An instruction of `width` bytes, as it is.
    public void raw(int width, long bits) {
        contents.startCode(mapping).number(width, bits);
        contents.watcher.instruction((int) bits);
    }

    void instruction(Insn insn, int bits, Modifier modifier, Expr operand) {
        contents.watcher.operand(modifier, operand);
        contents.startCode(mapping);
        Item item = contents.add(Item.Kind.OPERAND, operand);
        item.insn = insn;
        item.bits = bits;
        item.modifier = modifier;
        switch (modifier) {
            case NONE, TLS_IE_PCREL_HI, TLS_GD_PCREL_HI -> {}
            // These go with the high part, which is the one that is marked.
            case TLSDESC_LOAD_LO, TLSDESC_ADD_LO, TLSDESC_CALL -> mayShrink();
            default -> offerToLinker(item);
        }
        raw(insn.length(), bits);
    }

    void branch(Insn insn, int bits, Expr target) {
        if (options.exact) {
            exactBranch(insn, bits, target);
            return;
        }
        Instruction full = insn.isCompressed() ? Instruction.of(insn, bits).expand() : null;
        Item item =
                addBranch(
                        full == null ? insn : full.insn(),
                        full == null ? bits : full.bits(),
                        target);
        item.shortBits = full == null ? compressor.compress(insn, bits) : bits;
        item.size = item.shortBits == Compressor.NONE ? 4 : 2;
        if (item.insn == Insn.JAL) {
            offerToLinker(item);
        }
    }

    /// A branch or jump that keeps its length, whatever the distance.
    public void exactBranch(Insn insn, int bits, Expr target) {
        Insn base = insn.base();
        Item item = addBranch(base == null ? insn : base, bits, target);
        item.shortBits = base == null ? Compressor.NONE : bits;
        item.size = insn.length();
        item.limit = item.size;
    }

    private Item addBranch(Insn insn, int bits, Expr target) {
        contents.watcher.operand(Modifier.NONE, target);
        contents.watcher.instruction(bits);
        contents.startCode(mapping);
        Item item = contents.add(Item.Kind.BRANCH, target);
        item.insn = insn;
        item.bits = bits;
        return item;
    }

    void call(int link, int scratch, Expr target) {
        contents.watcher.call(link, target);
        contents.startCode(mapping);
        Item item = contents.add(Item.Kind.RELOCATION, target);
        item.relocation = RelocationType.CALL_PLT;
        offerToLinker(item);
        raw(4, Insn.AUIPC.encode(scratch, 0));
        raw(4, Insn.JALR.encode(link, 0, scratch));
    }

    void pushOptions(Isa isa, boolean relax) {
        outer.push(options);
        options(new Options(isa, relax, options.pic, options.exact));
    }

    void popOptions() {
        if (outer.isEmpty()) {
            throw new RivetException(
                    contents.origin().locate(), "this '.option pop' has no '.option push'");
        }
        options(outer.pop());
    }

    private void offerToLinker(Item item) {
        item.relax = options.relax;
        mayShrink();
    }

    private void mayShrink() {
        if (options.relax) {
            contents.countRelaxable();
        }
    }

    private void noteExtensions(Isa isa) {
        if (isa.has(Extension.ZCA)) {
            elfFlags |= Elf.EF_RISCV_RVC;
            contents.instructionAlignment = 2;
        }
        if (isa.has(Extension.ZTSO)) {
            elfFlags |= Elf.EF_RISCV_TSO;
        }
    }
}
