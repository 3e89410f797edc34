package dev.rivet.compiler.select;

import static dev.rivet.compiler.mir.Op.CALL;
import static dev.rivet.compiler.mir.Op.TLS_DESCRIPTOR;
import static dev.rivet.core.isa.Insn.ADD;
import static dev.rivet.core.isa.Insn.ADDI;
import static dev.rivet.core.isa.Insn.LD;
import static dev.rivet.core.isa.Insn.LUI;
import static dev.rivet.core.isa.Insn.LW;

import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Call;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.MemoryAccess;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.compiler.mir.SymbolRef;
import dev.rivet.compiler.mir.SymbolRef.Part;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.target.CodeModel;
import dev.rivet.compiler.target.ModuleTarget;
import dev.rivet.compiler.target.RelocationModel;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Alias;
import dev.rivet.ir.Global;
import dev.rivet.ir.Global.TlsModel;

/// Addresses of symbols, by the psABI's code models and thread-local storage models.
final class Symbols {
    /// A larger offset could push an address out of its code model's range, so it is added apart.
    private static final long MAX_FOLDED_OFFSET = 1 << 24;

    /// How code gets at a symbol.
    enum Reach {
        ABSOLUTE,
        NEAR,
        GOT,
        POOL,
        THREAD
    }

    private final ModuleTarget module;
    private final MachineFunction function;
    private final Code code;
    private final Builder builder;
    private final boolean absolute;

    Symbols(ModuleTarget module, MachineFunction function, Builder builder) {
        this.module = module;
        this.function = function;
        this.code = function.code;
        this.builder = builder;
        this.absolute = !module.isPic() && module.codeModel() == CodeModel.MEDLOW;
    }

    /// Whether `lui` reaches the program's own symbols.
    boolean areAbsolute() {
        return absolute;
    }

    Reach reach(Global global) {
        if (global.isThreadLocal()) {
            return Reach.THREAD;
        } else if (absolute) {
            return Reach.ABSOLUTE;
        } else if (module.codeModel() == CodeModel.LARGE) {
            return Reach.POOL;
        }
        // An undefined weak symbol is 0, which may be out of auipc's range.
        boolean mayBeNull = global.linkage() == Global.Linkage.EXTERN_WEAK;
        boolean indirect = global instanceof Alias alias && alias.isIfunc();
        return mayBeNull || (module.isPic() && (indirect || !global.isDsoLocal()))
                ? Reach.GOT
                : Reach.NEAR;
    }

    static boolean canFold(long offset) {
        return -MAX_FOLDED_OFFSET <= offset && offset <= MAX_FOLDED_OFFSET;
    }

    /// `addi` or a load at one of the function's own labels.
    int local(Insn insn, int rd, String label) {
        return symbolic(insn, rd, absolute ? Part.HI : Part.PCREL_HI, label, 0);
    }

    void address(int rd, Global global, long offset) {
        Reach reach = reach(global);
        boolean direct =
                reach == Reach.THREAD
                        ? tlsModel(global) == TlsModel.LOCAL_EXEC
                        : reach != Reach.GOT;
        if (offset != 0 && !(direct && canFold(offset))) {
            int base = code.newReg(RegClass.GPR);
            address(base, global, 0);
            addOffset(rd, base, offset);
            return;
        }
        String name = global.symbol();
        switch (reach) {
            case ABSOLUTE -> symbolic(ADDI, rd, Part.HI, name, offset);
            case NEAR -> symbolic(ADDI, rd, Part.PCREL_HI, name, offset);
            case GOT -> loadConstant(rd, Part.GOT_PCREL_HI, name);
            case POOL -> loadConstant(rd, Part.PCREL_HI, function.poolAddress(name, offset));
            case THREAD -> threadLocal(rd, global, offset);
        }
    }

    private void addOffset(int rd, int base, long offset) {
        if (Masks.fitsImmediate(offset)) {
            builder.ri(ADDI, rd, base, offset);
        } else {
            int addend = code.newReg(RegClass.GPR);
            builder.li(addend, Masks.signExtend(offset, function.subtarget.xlen()));
            builder.rr(ADD, rd, base, addend);
        }
    }

    /// The most efficient model that is safe, or the IR's if that promises more.
    private TlsModel tlsModel(Global global) {
        TlsModel safe = TlsModel.GENERAL_DYNAMIC;
        if (module.relocationModel() != RelocationModel.PIC) {
            boolean here = global.isDsoLocal() || !global.isDeclaration();
            safe = here ? TlsModel.LOCAL_EXEC : TlsModel.INITIAL_EXEC;
        }
        return global.tlsModel().compareTo(safe) > 0 ? global.tlsModel() : safe;
    }

    private void threadLocal(int rd, Global global, long offset) {
        String name = global.symbol();
        TlsModel model = tlsModel(global);
        int part = code.newReg(RegClass.GPR);
        if (model == TlsModel.LOCAL_EXEC) {
            int sum = code.newReg(RegClass.GPR);
            refer(builder.ri(LUI, part, Reg.NONE, offset), Part.TPREL_HI, name);
            refer(builder.insn(ADD, sum, part, Reg.TP, offset), Part.TPREL_ADD, name);
            refer(builder.ri(ADDI, rd, sum, offset), Part.TPREL_LO, name);
        } else if (model == TlsModel.INITIAL_EXEC) {
            loadConstant(part, Part.TLS_IE_PCREL_HI, name);
            builder.rr(ADD, rd, part, Reg.TP);
        } else if (module.options().tlsDescriptors()) {
            int call = builder.pseudo(TLS_DESCRIPTOR, Reg.A0, Reg.NONE);
            refer(call, Part.TLSDESC_HI, name);
            code.addExtra(call, Reg.T0, Code.DEF);
            builder.copy(part, Reg.A0);
            builder.rr(ADD, rd, part, Reg.TP);
        } else {
            // RISC-V has no local-dynamic sequence of its own.
            symbolic(ADDI, part, Part.TLS_GD_PCREL_HI, name, 0);
            builder.copy(Reg.A0, part);
            Call effects = Convention.call(function.subtarget, false, false);
            int call = builder.call(CALL, SymbolRef.call("__tls_get_addr"), Reg.NONE, effects);
            code.addExtra(call, Reg.A0, Code.USE);
            code.addExtra(call, Reg.A0, Code.DEF);
            builder.copy(rd, Reg.A0);
        }
    }

    private void loadConstant(int rd, Part part, String name) {
        int load = symbolic(function.subtarget.is64() ? LD : LW, rd, part, name, 0);
        code.setMemory(load, MemoryAccess.CONSTANT);
    }

    private int symbolic(Insn insn, int rd, Part part, String name, long addend) {
        return builder.symbolic(insn, rd, Reg.NONE, new SymbolRef(part, name), addend);
    }

    private void refer(int instruction, Part part, String name) {
        code.setSymbol(instruction, new SymbolRef(part, name));
    }
}
