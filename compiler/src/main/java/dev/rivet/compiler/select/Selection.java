package dev.rivet.compiler.select;

import static dev.rivet.core.isa.Insn.ADDI;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.emit.Labels;
import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.compiler.mir.SourceMap;
import dev.rivet.compiler.target.ModuleTarget;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.List;

/// The function being selected, in both its forms, and the register of each of its values.
final class Selection {
    final ModuleTarget module;
    final Body body;
    final Subtarget subtarget;
    final MachineFunction function;
    final Code code;
    final Builder builder;
    final Symbols symbols;
    final Floats floats;
    final Constants constants;

    /// For each value, its register, or the slot of a static `ALLOCA`; 0 if it has none yet. The
    /// members of a struct have consecutive registers.
    private final int[] registers;

    /// The machine block for each block of the body.
    private final Block[] blocks;

    final Places places;

    Selection(ModuleTarget module, Body body, MachineFunction function, Places places) {
        this.places = places;
        this.module = module;
        this.body = body;
        this.subtarget = function.subtarget;
        this.function = function;
        this.code = function.code;
        this.registers = new int[body.valueCount()];
        this.blocks = new Block[body.blockCount()];
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            blocks[block] = function.newBlock();
        }
        function.sources = new SourceMap(body, code, registers, blocks);
        this.builder = new Builder(function);
        this.symbols = new Symbols(module, function, builder);
        this.floats = new Floats(function, builder);
        this.constants = new Constants(function, builder, symbols, floats);
    }

    Block block(int block) {
        return blocks[block];
    }

    void setSlot(int alloca, int slot) {
        registers[alloca] = slot;
    }

    int slot(int alloca) {
        return registers[alloca];
    }

    /// The register that an instruction or a parameter writes.
    int result(int value) {
        if (registers[value] == 0) {
            Type type = body.type(value);
            registers[value] = code.regLimit();
            if (type.isStruct()) {
                for (Type field : type.fields()) {
                    newRegister(field);
                }
            } else {
                newRegister(type);
            }
        }
        return registers[value];
    }

    /// The types of the registers that start at [#result].
    List<Type> resultTypes(int value) {
        return body.type(value).parts();
    }

    /// A register that holds `value` here, which may be `x0`.
    int use(int value) {
        return body.isInt(value, 0) ? Reg.ZERO : useVirtual(value);
    }

    int useVirtual(int value) {
        if (isBuiltForEachUse(value)) {
            int register = newRegister(body.type(value));
            build(register, value);
            return register;
        } else if (body.op(value) == Op.EXTRACTVALUE) {
            return result(body.operand(value, 0)) + body.indices(value)[0];
        }
        return result(value);
    }

    /// Whether `value` is a constant or an address, which has no register of its own.
    boolean isBuiltForEachUse(int value) {
        return body.op(value).isLeaf()
                ? body.op(value) != Op.PARAMETER
                : body.isStaticAlloca(value);
    }

    private void build(int rd, int value) {
        switch (body.op(value)) {
            case INT -> constants.integer(rd, body.intValue(value));
            case FLOAT -> constants.real(rd, body.type(value), body.floatBits(value));
            case GLOBAL -> symbols.address(rd, body.global(value), body.globalOffset(value));
            case ALLOCA -> builder.ri(ADDI, rd, slot(value), 0);
            case BLOCK_ADDRESS -> {
                var address = (Constant.BlockAddress) body.constantOf(value);
                symbols.local(ADDI, rd, Labels.blockAddress(address.function(), address.block()));
            }
            case UNDEF, POISON -> builder.pseudo(dev.rivet.compiler.mir.Op.UNDEF, rd, Reg.NONE);
            default -> throw unsupported(value, "this constant");
        }
    }

    int newRegister(Type type) {
        return code.newReg(floats.classOf(type));
    }

    int newInteger() {
        return code.newReg(RegClass.GPR);
    }

    /// A new register that holds `rs1 + addend`.
    int plus(int rs1, long addend) {
        int sum = newInteger();
        constants.add(sum, rs1, addend);
        return sum;
    }

    Location locate(int value) {

        return module.module().locate(body, value);
    }

    RivetException unsupported(int value, String what) {
        return new RivetException(locate(value), what + " is not supported for " + subtarget.isa());
    }
}
