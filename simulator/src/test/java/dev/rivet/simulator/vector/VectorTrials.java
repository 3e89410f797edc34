package dev.rivet.simulator.vector;

import static dev.rivet.simulator.trial.Trial.FIRST_REGISTER;
import static java.util.Objects.requireNonNull;

import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Vtype;
import dev.rivet.core.softfloat.BoundaryValues;
import dev.rivet.core.softfloat.FloatFormat;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.VectorOptions;
import dev.rivet.simulator.hart.VectorType;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.trap.Trap;
import dev.rivet.simulator.trial.Pool;
import dev.rivet.simulator.trial.Trial;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.ToLongFunction;

/// Makes trials of every vector row at every SEW and LMUL, masked and not. Registers are drawn
/// until rivet calls them legal, and some of the draws that it refuses become trials as well, so
/// that the peer judges legality in both directions.
final class VectorTrials implements AutoCloseable {
    private static final int DRAWS = 24;

    /// Loads may reach this far, so that the top bit of a 16-bit offset is tried.
    private static final int LOAD_REACH = 1 << 16;

    private static final int SLACK = 4096;
    private static final int LARGEST_STRIDE = 3;

    final Pool pool;
    final List<Trial> trials = new ArrayList<>();

    /// The trials that rivet expects to trap.
    final List<Trial> illegal = new ArrayList<>();

    /// The trials that are agnostic against their `vtype`, since operands of two widths overlap.
    final Set<Trial> overlapping = new HashSet<>();

    private final Memory memory = new Memory(0);
    private final Hart hart;
    private final VectorInstructions instructions;
    private final int vlenb;
    private final int groupBytes;
    private SplittableRandom random = new SplittableRandom(0);

    VectorTrials(String march, int vlen, int rounds) {
        Isa isa = Isa.parse(march);
        hart = new Hart(isa, memory, new VectorOptions(vlen));
        instructions = new VectorInstructions(hart);
        vlenb = vlen / Byte.SIZE;
        groupBytes = 8 * vlenb;
        pool = new Pool(LARGEST_STRIDE * groupBytes + 512);
        for (Insn insn : rows(isa)) {
            random = new SplittableRandom(insn.name().hashCode() + vlen);
            for (int round = 0; round < rounds; round++) {
                addRow(insn);
            }
        }
    }

    static List<Insn> rows(Isa isa) {
        return Insn.ALL.stream()
                .filter(insn -> insn.name().startsWith("V") && insn.isAvailable(isa))
                .sorted((a, b) -> a.name().compareTo(b.name()))
                .toList();
    }

    @Override
    public void close() {
        memory.close();
    }

    private void addRow(Insn insn) {
        Field infix = insn.syntax().infix();
        for (int count = 1; count <= (infix == null ? 1 : 8); count++) {
            if (infix != null && !infix.allows(count, hart.isa())) {
                continue;
            }
            for (int sew = Byte.SIZE; sew <= Long.SIZE; sew *= 2) {
                for (int lmul = -3; lmul <= 3; lmul++) {
                    add(insn, count, sew, lmul, Field.UNMASKED);
                    if (insn.operands().contains(Field.VM)) {
                        add(insn, count, sew, lmul, Field.MASKED);
                    }
                }
            }
        }
    }

    private void add(Insn insn, int count, int sew, int lmul, int vm) {
        int vtype = Vtype.of(sew, lmul, random.nextBoolean(), random.nextBoolean());
        boolean wantsIllegal = random.nextInt(4) == 0;
        int draws = hart.vector().vlmax(vtype) == 0 ? 1 : DRAWS;
        for (int draw = 0; draw < draws; draw++) {
            Instruction drawn = draw(insn, count, vm, draw > DRAWS / 2);
            if (Configuration.includes(insn)) {
                trials.add(configuration(drawn, vtype));
                return;
            }
            VectorInstruction instruction =
                    requireNonNull(
                            instructions.instruction(new Op(0, drawn.bits(), drawn, true)),
                            insn.name());
            try {
                trials.add(legal(instruction, instruction.operands(vtype), vtype));
                return;
            } catch (Trap trap) {
                // Neither peer checks this rule of the specification; a file test does.
                if (wantsIllegal && !trap.detail().contains("only one element width")) {
                    wantsIllegal = false;
                    illegal.add(start(drawn, vtype));
                }
            }
        }
    }

    /// Later draws take registers that begin groups of eight, which nearly always is legal.
    private Instruction draw(Insn insn, int count, int vm, boolean spacious) {
        int neighbourhood = 8 * random.nextInt(4);
        int[] values = new int[insn.operands().size()];
        for (int i = 0; i < values.length; i++) {
            Field field = insn.operands().get(i);
            int near =
                    random.nextBoolean() ? neighbourhood + random.nextInt(8) : random.nextInt(32);
            values[i] =
                    switch (field) {
                        case VM -> vm;
                        case V0 -> 0;
                        case SEG, NREG, NMOVE -> count;
                        case VD, VACC, VS3, VS1, VS2 ->
                                spacious
                                        ? 8 + 8 * ((neighbourhood / 8 + i) % 3)
                                        : near & (-1 << random.nextInt(4));
                        case RS1 ->
                                insn.syntax().isBase(i) || random.nextInt(8) != 0
                                        ? FIRST_REGISTER
                                        : 0;
                        case RS2 -> random.nextInt(8) != 0 ? FIRST_REGISTER + 1 : 0;
                        case RD -> random.nextInt(4) != 0 ? FIRST_REGISTER + random.nextInt(3) : 0;
                        case FD, FS1 -> FIRST_REGISTER;
                        case VTYPE10, VTYPE11 ->
                                random.nextInt(8) == 0
                                        ? random.nextInt(field.max())
                                        : random.nextInt(256) & ~0x20;
                        default -> random.nextInt(field.min(), field.max() + 1);
                    };
        }
        return Instruction.of(insn, insn.encode(values));
    }

    /// A random state, in which any access to memory stays within the pool.
    private Trial start(Instruction instruction, int vtype) {
        var trial = new Trial(instruction);
        int vlmax = hart.vector().vlmax(vtype);
        trial.vtype = vtype;
        trial.vl =
                switch (random.nextInt(12)) {
                    case 0 -> 0;
                    case 1, 2, 3 -> Math.min(vlmax, random.nextInt(1, 4));
                    case 4, 5, 6, 7 -> vlmax;
                    default -> random.nextInt(vlmax + 1);
                };
        trial.vcsr = 2 * random.nextInt(4) + (random.nextInt(8) == 0 ? 1 : 0);
        trial.fcsr =
                (random.nextBoolean() ? 0 : random.nextInt(5)) << 5
                        | (random.nextInt(4) == 0 ? 1 : 0);
        for (int i = 0; i < trial.v.length; i++) {
            trial.v[i] = somewhereIn("any", Long.SIZE, SplittableRandom::nextLong);
        }
        trial.x[0] = Pool.WINDOW;
        return trial;
    }

    private Trial configuration(Instruction instruction, int vtype) {
        Trial trial = start(instruction, vtype);
        trial.vstart = random.nextInt(2);
        trial.x[0] =
                random.nextInt(4) == 0
                        ? BoundaryValues.integer(random)
                        : random.nextInt(2 * groupBytes) >> random.nextInt(6);
        trial.x[1] =
                (random.nextInt(256) & ~0x20)
                        | (random.nextInt(6) == 0 ? 1L << random.nextInt(Long.SIZE) : 0);
        return trial;
    }

    private Trial legal(VectorInstruction instruction, Operands operands, int vtype) {
        Trial trial = start(instruction.op.instruction, vtype);
        Signature signature = instruction.operation.signature;
        int sew = operands.type().sew();
        VectorType type = operands.type();
        if (operands.maskAgnostic() != type.maskAgnostic()
                || (operands.tailAgnostic() != type.tailAgnostic()
                        && signature.vd().extent() == Role.Extent.GROUP)) {
            overlapping.add(trial);
        }
        fill(trial, operands.vd(), signature.vd());
        fill(trial, operands.vs2(), signature.vs2());
        fill(trial, operands.vs1(), signature.vs1());
        if (trial.instruction.masked()) {
            fill(trial, RegisterGroup.V0, Role.MASK);
        }
        trial.x[0] = random.nextBoolean() ? integer(sew, random) : BoundaryValues.integer(random);
        if (signature.vs1().isFloat()) {
            FloatFormat format = FloatFormat.ofWidth(sew);
            trial.f[0] =
                    floating(format, random.nextBoolean(), random)
                            | (random.nextInt(16) == 0 ? 0 : ~format.mask());
        }
        if (random.nextInt(6) == 0) {
            trial.vstart = random.nextInt(Math.min(trial.vl + 2, groupBytes));
        }
        if (instruction.operation instanceof Transfer transfer) {
            address(trial, transfer, operands);
        } else if (instruction.operation instanceof Permutation permutation
                && random.nextInt(8) != 0) {
            int limit = 2 * operands.type().vlmax(8 * vlenb);
            trial.x[0] = random.nextInt(limit);
            if (permutation.kind == Permutation.Kind.GATHER) {
                fill(trial, operands.vs1(), "below " + limit, r -> r.nextInt(limit));
            }
        }
        return trial;
    }

    private void address(Trial trial, Transfer transfer, Operands operands) {
        RegisterGroup data = operands.vd();
        int segment = data.fields() * data.eew() / Byte.SIZE;
        int stride =
                random.nextInt(-LARGEST_STRIDE, LARGEST_STRIDE) * segment
                        + (random.nextInt(4) == 0 ? 1 : 0);
        long base = transfer.stores ? Pool.WINDOW : loadBase();
        int reach = transfer.stores ? groupBytes + 256 : LOAD_REACH;
        boolean backwards = transfer.addressing == Transfer.Addressing.STRIDED && stride < 0;
        trial.writesMemory = transfer.stores;
        trial.x[0] =
                base
                        + (backwards ? (long) LARGEST_STRIDE * groupBytes : 0)
                        + (random.nextInt(64) & (random.nextBoolean() ? -8 : -1));
        trial.x[1] = stride;
        fill(trial, operands.vs2(), "below " + reach, r -> r.nextInt(reach));
    }

    private int loadBase() {
        return pool.region(
                "loaded", LOAD_REACH + pool.windowSize(), Long.SIZE, SplittableRandom::nextLong);
    }

    private void fill(Trial trial, RegisterGroup group, Role role) {
        int eew = group.eew();
        if (eew == 1) {
            int kind = random.nextInt(6);
            fill(trial, group, "mask " + kind, r -> maskByte(kind, r));
        } else if (group.exists() && role.isFloat()) {
            boolean tame = random.nextInt(3) == 0;
            fill(trial, group, "float " + tame, r -> floating(FloatFormat.ofWidth(eew), tame, r));
        } else if (random.nextInt(4) != 0) {
            fill(trial, group, "integer", r -> integer(eew, r));
        }
    }

    private void fill(
            Trial trial,
            RegisterGroup group,
            String name,
            ToLongFunction<SplittableRandom> element) {
        for (int register = group.first(); register < group.end(); register++) {
            trial.v[register] = somewhereIn(name, Math.max(Byte.SIZE, group.eew()), element);
        }
    }

    private int somewhereIn(String name, int eew, ToLongFunction<SplittableRandom> element) {
        return pool.region(name + " of ", vlenb + SLACK, eew, element)
                + (random.nextInt(SLACK) & -Long.BYTES);
    }

    private static long maskByte(int kind, SplittableRandom random) {
        return switch (kind) {
            case 0 -> random.nextInt(8) == 0 ? 1 << random.nextInt(8) : 0;
            case 1 -> random.nextInt(8) == 0 ? random.nextInt() : -1;
            default -> random.nextInt();
        };
    }

    private static long integer(int eew, SplittableRandom random) {
        return switch (random.nextInt(4)) {
            case 0 -> random.nextInt(-2, 3);
            case 1 -> (1L << (eew - 1)) + random.nextInt(-2, 2);
            case 2 -> random.nextLong() >> (Long.SIZE - 1 - random.nextInt(eew));
            default -> random.nextLong();
        };
    }

    /// Tame values lie between 1/4 and 4, so that long sums stay finite and few flags are raised.
    private static long floating(FloatFormat format, boolean tame, SplittableRandom random) {
        long quarter = (long) (format.bias() - 2) << format.fractionBits();
        return tame
                ? format.zero(random.nextBoolean())
                        | (quarter + random.nextLong(4 * format.smallestNormal()))
                : BoundaryValues.next(format, random);
    }
}
