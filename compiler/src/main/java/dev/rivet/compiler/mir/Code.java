package dev.rivet.compiler.mir;

import dev.rivet.core.isa.Insn;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// A function's instructions and virtual registers, each named by an `int`.
///
/// Every instruction has the operands `rd`, `rs1` and `rs2`, which are [Reg#NONE] where it lacks
/// them, and then any number of *extra* ones: `rs3`, a call's registers, a phi's inputs, a vector
/// instruction's mask and old destination. To visit them all:
///
/// ```java
/// for (int o = code.firstOperand(i), end = code.endOperand(i); o < end; o++) {
///     if (Reg.isVirtual(code.reg(o)) && code.isUse(o)) { ... }
/// }
/// ```
public final class Code {
    /// Follows a block's last instruction and precedes its first.
    public static final int END = -1;

    /// How many operands come before the extra ones.
    public static final int NAMED_OPERANDS = 3;

    /// The role of an operand that is read.
    public static final int USE = 0;

    /// The role of an operand that is written after all uses are read.
    public static final int DEF = 1;

    /// The role of a result that shares no unit with any use, unless that use is tied to it.
    public static final int EARLY_DEF = 3;

    // An operand's traits: its role, its width less one, and the position plus one of its tie.
    private static final int ROLE_MASK = 3;
    private static final int WIDTH_SHIFT = 2;
    private static final int WIDTH_MASK = 7;
    private static final int TIE_SHIFT = 5;

    private static final int INITIAL_CAPACITY = 16;

    /// Set whenever an edge between blocks changes, so that their order can be kept until then.
    boolean edgesChanged;

    /// If anyone asked, the instruction of which each copy was made.
    @Nullable Map<Integer, Integer> originals;

    private int count;
    private Op[] ops = new Op[INITIAL_CAPACITY];
    private @Nullable Insn[] insns = new Insn[INITIAL_CAPACITY];
    private long[] immediates = new long[INITIAL_CAPACITY];
    private @Nullable SymbolRef[] symbols = new SymbolRef[INITIAL_CAPACITY];
    private @Nullable Object[] details = new Object[INITIAL_CAPACITY];
    private @Nullable Block[] blocks = new Block[INITIAL_CAPACITY];
    private int[] modes = new int[INITIAL_CAPACITY];
    private int[] effects = new int[INITIAL_CAPACITY];
    private int[] sources = new int[INITIAL_CAPACITY];
    private int[] nexts = new int[INITIAL_CAPACITY];
    private int[] previouses = new int[INITIAL_CAPACITY];
    private int[] firstOperands = new int[INITIAL_CAPACITY];
    private int[] endOperands = new int[INITIAL_CAPACITY];

    private int operandCount;
    private boolean hasTies;
    private int[] regs = new int[4 * INITIAL_CAPACITY];
    private int[] traits = new int[4 * INITIAL_CAPACITY];

    private int regLimit = Reg.UNITS;
    private RegClass[] classes = new RegClass[2 * Reg.UNITS];
    private int[] definitions = new int[2 * Reg.UNITS];

    Code() {}

    // Virtual registers

    public int newReg(RegClass regClass) {
        if (regLimit == classes.length) {
            classes = Arrays.copyOf(classes, 2 * regLimit);
            definitions = Arrays.copyOf(definitions, 2 * regLimit);
        }
        classes[regLimit] = regClass;
        definitions[regLimit] = END;
        return regLimit++;
    }

    /// All registers, physical and virtual, are below this.
    public int regLimit() {
        return regLimit;
    }

    public RegClass regClass(int virtual) {
        return classes[virtual];
    }

    /// Limits `virtual` to the registers that are also in `regClass`.
    public void constrain(int virtual, RegClass regClass) {
        classes[virtual] = classes[virtual].intersect(regClass);
    }

    /// Says, after the fact, what class `virtual` has and which instruction writes it.
    public void define(int virtual, RegClass regClass, int definition) {
        classes[virtual] = regClass;
        definitions[virtual] = definition;
    }

    /// In SSA form, the instruction that writes `virtual`, or [#END] if there is none yet.
    public int definition(int virtual) {
        return definitions[virtual];
    }

    /// By virtual register: how many operands read it.
    public int[] countReaders() {
        var readers = new int[regLimit];
        for (int i = 0; i < count; i++) {
            for (int o = firstOperands[i]; isPlaced(i) && o < endOperands[i]; o++) {
                if (Reg.isVirtual(regs[o]) && isUse(o)) {
                    readers[regs[o]]++;
                }
            }
        }
        return readers;
    }

    // Instructions

    /// All instructions, removed ones too, are below this.
    public int limit() {
        return count;
    }

    /// A new instruction in no block. `rd` is written, and `rs1` and `rs2` are read.
    public int create(Op op, @Nullable Insn insn, int rd, int rs1, int rs2, long imm) {
        if (count == ops.length) {
            grow(2 * count);
        }
        int i = count++;
        setOperation(i, op, insn);
        immediates[i] = imm;
        reserveOperands(NAMED_OPERANDS);
        firstOperands[i] = operandCount;
        appendOperand(i, rd, DEF);
        appendOperand(i, rs1, USE);
        appendOperand(i, rs2, USE);
        return i;
    }

    /// A copy of `original` in no block, which writes `rd` in place of the original's.
    public int duplicate(int original, int rd) {
        int i = duplicate(this, original);
        setRd(i, rd);
        return i;
    }

    /// A copy, in no block, of an instruction of `from`. Only physical registers carry over from
    /// another function.
    public int duplicate(Code from, int original) {
        int i =
                create(
                        from.ops[original],
                        from.insns[original],
                        Reg.NONE,
                        Reg.NONE,
                        Reg.NONE,
                        from.imm(original));
        symbols[i] = from.symbols[original];
        details[i] = from.details[original];
        modes[i] = from.modes[original];
        effects[i] = from.effects[original];
        sources[i] = from == this ? sources[original] : 0;
        if (originals != null && from == this) {
            originals.put(i, original);
        }
        int first = from.firstOperands[original];
        int length = from.endOperands[original] - first;
        reserveOperands(length);
        System.arraycopy(from.regs, first, regs, firstOperands[i], length);
        System.arraycopy(from.traits, first, traits, firstOperands[i], length);
        operandCount = firstOperands[i] + length;
        endOperands[i] = operandCount;
        return i;
    }

    public Op op(int i) {
        return ops[i];
    }

    /// The table row of an `INSN`, `BRANCH` or `SYMBOLIC`.
    public Insn insn(int i) {
        return Objects.requireNonNull(insns[i]);
    }

    public boolean hasInsn(int i) {
        return insns[i] != null;
    }

    /// Whether `i` is exactly the real instruction `insn`.
    public boolean is(int i, Insn insn) {
        return insns[i] == insn && ops[i] == Op.INSN;
    }

    /// Whether all that `i` does is to set the integer register `rd` to its immediate.
    public boolean isLoadImmediate(int i) {
        boolean adds = ops[i] == Op.COPY || (is(i, Insn.ADDI) && symbols[i] == null);
        return ops[i] == Op.LI || (adds && rs1(i) == Reg.ZERO);
    }

    /// Whether `a` and `b` do the same thing to the same registers.
    public boolean isSame(int a, int b) {
        return ops[a] == ops[b]
                && insns[a] == insns[b]
                && immediates[a] == immediates[b]
                && modes[a] == modes[b]
                && effects[a] == effects[b]
                && Arrays.equals(
                        regs,
                        firstOperands[a],
                        endOperands[a],
                        regs,
                        firstOperands[b],
                        endOperands[b])
                && Arrays.equals(
                        traits,
                        firstOperands[a],
                        endOperands[a],
                        traits,
                        firstOperands[b],
                        endOperands[b])
                && Objects.equals(symbols[a], symbols[b])
                && hasSameDetail(a, b);
    }

    private boolean hasSameDetail(int a, int b) {
        if (details[a] instanceof FrameState state) {
            return details[b] instanceof FrameState other && state.isSame(other);
        } else if (details[a] instanceof Call call) {
            return details[b] instanceof Call other
                    && call.clobbers() == other.clobbers()
                    && call.returnsTwice() == other.returnsTwice()
                    && call.mayUnwind() == other.mayUnwind();
        }
        return !(details[a] instanceof InlineAsm) && hasSameFacts(memory(a), memory(b));
    }

    /// What a scheduler knows of one access need not hold for another with the same operands.
    @SuppressWarnings("ReferenceEquality") // Only the copies of one access share a place.
    private static boolean hasSameFacts(@Nullable MemoryAccess a, @Nullable MemoryAccess b) {
        return (a == null ? null : a.place()) == (b == null ? null : b.place());
    }

    /// Agrees with [#isSame], and is the same in every run.
    public int hash(int i) {
        Insn insn = insns[i];
        SymbolRef symbol = symbols[i];
        int hash = 31 * ops[i].ordinal() + (insn == null ? 0 : insn.ordinal());
        hash = 31 * hash + Long.hashCode(immediates[i]) + (symbol == null ? 0 : symbol.hashCode());
        for (int o = firstOperands[i]; o < endOperands[i]; o++) {
            hash = 131 * hash + regs[o];
        }
        return hash;
    }

    /// Changes what `i` does, and resets its effects. Its operands stay.
    public void setOperation(int i, Op op, @Nullable Insn insn) {
        ops[i] = op;
        insns[i] = insn;
        effects[i] = Effects.of(op, insn);
    }

    /// The immediate, or the addend of the symbol, or the offset into the slot.
    public long imm(int i) {
        return immediates[i];
    }

    public void setImm(int i, long imm) {
        immediates[i] = imm;
    }

    public @Nullable SymbolRef symbol(int i) {
        return symbols[i];
    }

    public void setSymbol(int i, @Nullable SymbolRef symbol) {
        symbols[i] = symbol;
    }

    /// The fields that are neither registers nor the immediate: see [Mode].
    public int mode(int i) {
        return modes[i];
    }

    public void setMode(int i, int mode) {
        modes[i] = mode;
    }

    /// The set of [Effects] of `i`.
    public int effects(int i) {
        return effects[i];
    }

    /// Whether `i` has any of the [Effects] in `mask`.
    public boolean has(int i, int mask) {
        return (effects[i] & mask) != 0;
    }

    public void setEffects(int i, int mask) {
        effects[i] = mask;
    }

    /// Where `i` comes from: see [SourceMap].
    public int source(int i) {
        return sources[i];
    }

    public void setSource(int i, int source) {
        sources[i] = source;
    }

    /// Says that `i` now runs ahead of a branch that led to it. It then belongs to no place in the
    /// source, and what it writes may be a value of the next trip round a loop.
    public void markSpeculative(int i) {
        sources[i] = 0;
        if (originals != null) {
            originals.remove(i);
        }
    }

    /// The [MemoryAccess], [Call], [InlineAsm] or [FrameState] of `i`.
    public @Nullable Object detail(int i) {
        return details[i];
    }

    public void setDetail(int i, @Nullable Object detail) {
        details[i] = detail;
    }

    /// What is known of the memory that `i` touches. With nothing known, it counts as plain.
    public @Nullable MemoryAccess memory(int i) {
        return details[i] instanceof MemoryAccess access ? access : null;
    }

    public void setMemory(int i, MemoryAccess access) {
        details[i] = access;
        if (access.kind() == MemoryAccess.Kind.ORDERED) {
            effects[i] |= Effects.ORDERED;
        } else if (access.kind() == MemoryAccess.Kind.CONSTANT) {
            effects[i] &= ~Effects.LOADS;
        }
    }

    public Call call(int i) {
        return (Call) Objects.requireNonNull(details[i]);
    }

    public FrameState frameState(int i) {
        return (FrameState) Objects.requireNonNull(details[i]);
    }

    public InlineAsm asm(int i) {
        return (InlineAsm) Objects.requireNonNull(details[i]);
    }

    /// The scalar units that `i` may change, besides its operands.
    public long clobbers(int i) {
        Object detail = details[i];
        if (detail instanceof Call call) {
            return call.clobbers();
        }
        return detail instanceof InlineAsm asm ? asm.clobbers() : 0;
    }

    /// The vector registers that `i` may change, besides its operands.
    public int vectorClobbers(int i) {
        Object detail = details[i];
        if (detail instanceof Call call) {
            return call.vectorClobbers();
        }
        return detail instanceof InlineAsm asm ? asm.vectorClobbers() : 0;
    }

    /// The scalar units that `i` reads.
    public long unitsRead(int i) {
        return units(i, USE);
    }

    /// The scalar units that the results of `i` are written to.
    public long unitsWritten(int i) {
        return units(i, DEF);
    }

    /// The scalar units that `i` writes or clobbers.
    public long unitsChanged(int i) {
        return details[i] == null ? units(i, DEF) : units(i, DEF) | clobbers(i);
    }

    private long units(int i, int role) {
        long units = 0;
        for (int o = firstOperands[i], end = endOperands[i]; o < end; o++) {
            int reg = regs[o];
            if (reg > Reg.ZERO && reg < Reg.V0 && (traits[o] & DEF) == role) {
                units |= ((2L << (traits[o] >> WIDTH_SHIFT & WIDTH_MASK)) - 1) << reg;
            }
        }
        return units;
    }

    // Order

    public int next(int i) {
        return nexts[i];
    }

    public int previous(int i) {
        return previouses[i];
    }

    public Block block(int i) {
        return Objects.requireNonNull(blocks[i]);
    }

    /// Whether `i` is in a block.
    public boolean isPlaced(int i) {
        return blocks[i] != null;
    }

    /// Puts `i`, which is in no block, before `position` in `block`, or last if that is [#END].
    public void insert(Block block, int position, int i) {
        int before = position == END ? block.last : previouses[position];
        blocks[i] = block;
        link(block, before, i);
        link(block, i, position);
    }

    public void insertBefore(int position, int i) {
        insert(block(position), position, i);
    }

    /// Takes `i` out of its block. It keeps its links, so a walk may go on from it.
    public void remove(int i) {
        link(block(i), previouses[i], nexts[i]);
        blocks[i] = null;
    }

    /// Moves `i` to before `position` in `block`, or last if that is [#END].
    public void move(Block block, int position, int i) {
        remove(i);
        insert(block, position, i);
    }

    private void link(Block block, int before, int after) {
        if (before == END) {
            block.first = after;
        } else {
            nexts[before] = after;
        }
        if (after == END) {
            block.last = before;
        } else {
            previouses[after] = before;
        }
    }

    // Operands

    /// All operands are below this.
    public int operandLimit() {
        return operandCount;
    }

    public int rd(int i) {
        return regs[firstOperands[i]];
    }

    public int rs1(int i) {
        return regs[firstOperands[i] + 1];
    }

    public int rs2(int i) {
        return regs[firstOperands[i] + 2];
    }

    public void setRd(int i, int reg) {
        int operand = firstOperands[i];
        setReg(operand, reg);
        if (Reg.isVirtual(reg) && isDef(operand)) {
            definitions[reg] = i;
        }
    }

    public void setRs1(int i, int reg) {
        setReg(firstOperands[i] + 1, reg);
    }

    public void setRs2(int i, int reg) {
        setReg(firstOperands[i] + 2, reg);
    }

    /// The operand `rd` of `i`. Operands move when an extra one is added to their instruction.
    public int firstOperand(int i) {
        return firstOperands[i];
    }

    /// Just past the last operand of `i`.
    public int endOperand(int i) {
        return endOperands[i];
    }

    public int extraCount(int i) {
        return endOperands[i] - firstOperands[i] - NAMED_OPERANDS;
    }

    /// The extra operand at `index`.
    public int extraOperand(int i, int index) {
        return firstOperands[i] + NAMED_OPERANDS + index;
    }

    /// The register of the extra operand at `index`.
    public int extra(int i, int index) {
        return regs[firstOperands[i] + NAMED_OPERANDS + index];
    }

    /// Adds an extra operand with a role such as [#USE], and returns that operand.
    public int addExtra(int i, int reg, int role) {
        int length = endOperands[i] - firstOperands[i];
        reserveOperands(length + 1);
        if (endOperands[i] != operandCount) {
            System.arraycopy(regs, firstOperands[i], regs, operandCount, length);
            System.arraycopy(traits, firstOperands[i], traits, operandCount, length);
            firstOperands[i] = operandCount;
            operandCount += length;
        }
        appendOperand(i, reg, role);
        return operandCount - 1;
    }

    /// Drops the extra operand at `index`; the last one takes its place.
    public void removeExtra(int i, int index) {
        int last = --endOperands[i];
        regs[extraOperand(i, index)] = regs[last];
        traits[extraOperand(i, index)] = traits[last];
    }

    public int reg(int operand) {
        return regs[operand];
    }

    /// A virtual register gives the operand its width; a physical one leaves the width as it was.
    public void setReg(int operand, int reg) {
        regs[operand] = reg;
        if (reg >= Reg.UNITS) {
            setWidth(operand, classes[reg].width());
        }
    }

    public int role(int operand) {
        return traits[operand] & ROLE_MASK;
    }

    public void setRole(int operand, int role) {
        traits[operand] = (traits[operand] & ~ROLE_MASK) | role;
    }

    public boolean isDef(int operand) {
        return (traits[operand] & DEF) != 0;
    }

    public boolean isUse(int operand) {
        return (traits[operand] & DEF) == 0;
    }

    /// How many units the operand covers.
    public int width(int operand) {
        return (traits[operand] >> WIDTH_SHIFT & WIDTH_MASK) + 1;
    }

    public void setWidth(int operand, int width) {
        traits[operand] =
                (traits[operand] & ~(WIDTH_MASK << WIDTH_SHIFT)) | (width - 1) << WIDTH_SHIFT;
    }

    /// Makes the operand `use` of `i` take the same register as its operand `def`.
    public void tie(int i, int use, int def) {
        traits[use] |= (def - firstOperands[i] + 1) << TIE_SHIFT;
        hasTies = true;
    }

    /// Whether any operand was ever tied.
    public boolean hasTies() {
        return hasTies;
    }

    public boolean isTied(int use) {
        return traits[use] >>> TIE_SHIFT != 0;
    }

    /// The operand of `i` to which its operand `use` is tied.
    public int tiedDef(int i, int use) {
        return firstOperands[i] + (traits[use] >>> TIE_SHIFT) - 1;
    }

    private void appendOperand(int i, int reg, int role) {
        regs[operandCount] = reg;
        traits[operandCount] = role;
        if (reg >= Reg.UNITS) {
            traits[operandCount] |= (classes[reg].width() - 1) << WIDTH_SHIFT;
            if (role != USE) {
                definitions[reg] = i;
            }
        }
        endOperands[i] = ++operandCount;
    }

    private void reserveOperands(int more) {
        if (operandCount + more > regs.length) {
            growOperands(2 * (operandCount + more));
        }
    }

    /// Makes room at once for about `instructions` more.
    public void expect(int instructions) {
        if (count + instructions > ops.length) {
            grow(count + instructions);
        }
        int operands = operandCount + (NAMED_OPERANDS + 1) * instructions;
        if (operands > regs.length) {
            growOperands(operands);
        }
    }

    private void growOperands(int capacity) {
        regs = Arrays.copyOf(regs, capacity);
        traits = Arrays.copyOf(traits, capacity);
    }

    private void grow(int capacity) {
        ops = Arrays.copyOf(ops, capacity);
        insns = Arrays.copyOf(insns, capacity);
        immediates = Arrays.copyOf(immediates, capacity);
        symbols = Arrays.copyOf(symbols, capacity);
        details = Arrays.copyOf(details, capacity);
        blocks = Arrays.copyOf(blocks, capacity);
        modes = Arrays.copyOf(modes, capacity);
        effects = Arrays.copyOf(effects, capacity);
        sources = Arrays.copyOf(sources, capacity);
        nexts = Arrays.copyOf(nexts, capacity);
        previouses = Arrays.copyOf(previouses, capacity);
        firstOperands = Arrays.copyOf(firstOperands, capacity);
        endOperands = Arrays.copyOf(endOperands, capacity);
    }
}
