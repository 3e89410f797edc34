package dev.rivet.simulator.translator.x86.vector;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.at;

import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import dev.rivet.simulator.translator.x86.writer.Reach;
import org.jspecify.annotations.Nullable;

/// The instructions on mask registers, 64 bits at a time in general registers.
final class MaskOperation extends VectorTemplate {
    private enum Kind {
        LOGIC,
        LOGIC_WITH_COMPLEMENT,
        COMPLEMENT_OF_LOGIC,
        COUNT,
        FIND_FIRST,
        SET_BEFORE_FIRST,
        SET_INCLUDING_FIRST,
        SET_ONLY_FIRST
    }

    private final Kind kind;
    private final int opcode;

    private MaskOperation(Form form, Kind kind, int opcode) {
        super(form);
        this.kind = kind;
        this.opcode = opcode;
        target = kind == Kind.COUNT || kind == Kind.FIND_FIRST ? form.op.rd : NONE;
    }

    static @Nullable VectorTemplate of(Form form) {
        return switch (form.op.insn) {
            case VMAND_MM -> new MaskOperation(form, Kind.LOGIC, Opcode.AND);
            case VMOR_MM -> new MaskOperation(form, Kind.LOGIC, Opcode.OR);
            case VMXOR_MM -> new MaskOperation(form, Kind.LOGIC, Opcode.XOR);
            case VMANDN_MM -> new MaskOperation(form, Kind.LOGIC_WITH_COMPLEMENT, Opcode.AND);
            case VMORN_MM -> new MaskOperation(form, Kind.LOGIC_WITH_COMPLEMENT, Opcode.OR);
            case VMNAND_MM -> new MaskOperation(form, Kind.COMPLEMENT_OF_LOGIC, Opcode.AND);
            case VMNOR_MM -> new MaskOperation(form, Kind.COMPLEMENT_OF_LOGIC, Opcode.OR);
            case VMXNOR_MM -> new MaskOperation(form, Kind.COMPLEMENT_OF_LOGIC, Opcode.XOR);
            case VCPOP_M -> new MaskOperation(form, Kind.COUNT, 0);
            case VFIRST_M -> new MaskOperation(form, Kind.FIND_FIRST, 0);
            case VMSBF_M -> new MaskOperation(form, Kind.SET_BEFORE_FIRST, 0);
            case VMSIF_M -> new MaskOperation(form, Kind.SET_INCLUDING_FIRST, 0);
            case VMSOF_M -> new MaskOperation(form, Kind.SET_ONLY_FIRST, 0);
            default -> null;
        };
    }

    @Override
    void write(Emitter emitter) {
        Assembler asm = emitter.asm;
        var body = new Body(emitter, form);
        body.plan(Body.LARGEST_WINDOW, Body.LARGEST_WINDOW);
        switch (kind) {
            case LOGIC, LOGIC_WITH_COMPLEMENT, COMPLEMENT_OF_LOGIC ->
                    body.forEachWindow(() -> logic(asm, body));
            case COUNT -> count(emitter, body);
            case FIND_FIRST -> findFirst(emitter, body);
            case SET_BEFORE_FIRST, SET_INCLUDING_FIRST, SET_ONLY_FIRST -> {
                int unseen = emitter.borrow();
                asm.moveImmediate(unseen, 1);
                body.forEachWindow(() -> setByFirst(asm, body, unseen));
            }
        }
    }

    private void logic(Assembler asm, Body body) {
        body.loadBits(RAX, form.vs1());
        if (kind == Kind.LOGIC_WITH_COMPLEMENT) {
            asm.op(Opcode.NOT | WIDE, RAX);
        }
        body.loadBits(RDX, form.vs2());
        asm.op(opcode | WIDE, RAX, RDX);
        if (kind == Kind.COMPLEMENT_OF_LOGIC) {
            asm.op(Opcode.NOT | WIDE, RAX);
        }
        body.storeBits(form.vd());
    }

    private void loadActive(Body body, int register) {
        body.loadBits(register, form.vs2());
        body.keepActive(register);
    }

    private void count(Emitter emitter, Body body) {
        Assembler asm = emitter.asm;
        asm.op(Opcode.XOR, RAX, RAX);
        body.forEachWindow(
                () -> {
                    loadActive(body, RDX);
                    asm.op(Opcode.POPCNT | WIDE, RDX, RDX);
                    asm.op(Opcode.ADD, RAX, RDX);
                });
        emitter.writeExtended(target, RAX, Reach.SMALL);
    }

    private void findFirst(Emitter emitter, Body body) {
        Assembler asm = emitter.asm;
        int[] found = new int[1];
        body.forEachWindow(
                () -> {
                    loadActive(body, RDX);
                    body.loadPosition(RAX);
                    asm.op(Opcode.TZCNT | WIDE, RDX, RDX);
                    asm.op(Opcode.LEA, RAX, at(RAX, RDX, 0, 0));
                    found[0] = asm.jumpIf(Condition.ABOVE_OR_EQUAL);
                });
        asm.opImmediate(Opcode.OR | emitter.width, RAX, -1);
        asm.bind(found[0]);
        emitter.writeExtended(target, RAX, Reach.SMALL);
    }

    /// Subtracting 1 flips the bits up to the first that is set. `unseen` carries the borrow.
    private void setByFirst(Assembler asm, Body body, int unseen) {
        loadActive(body, RDX);
        asm.move(WIDE, RAX, RDX);
        asm.op(Opcode.SUB | WIDE, RAX, unseen);
        asm.set(Condition.BELOW, unseen);
        switch (kind) {
            case SET_BEFORE_FIRST -> asm.vex(Opcode.ANDN | WIDE, RAX, RDX, RAX);
            case SET_ONLY_FIRST -> asm.vex(Opcode.ANDN | WIDE, RAX, RAX, RDX);
            default -> asm.op(Opcode.XOR | WIDE, RAX, RDX);
        }
        body.storeBits(form.vd());
    }
}
