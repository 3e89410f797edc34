package dev.rivet.compiler;

import dev.rivet.compiler.frame.FrameBuilder;
import dev.rivet.compiler.late.BlockLayout;
import dev.rivet.compiler.late.Clobbers;
import dev.rivet.compiler.late.CopyFolding;
import dev.rivet.compiler.late.CopyLifter;
import dev.rivet.compiler.late.FarJumps;
import dev.rivet.compiler.late.FlowTidier;
import dev.rivet.compiler.late.Pairing;
import dev.rivet.compiler.late.RedundantMoves;
import dev.rivet.compiler.late.TailDuplicator;
import dev.rivet.compiler.late.TailMerger;
import dev.rivet.compiler.machine.Hoister;
import dev.rivet.compiler.machine.PoolSharer;
import dev.rivet.compiler.machine.Sinker;
import dev.rivet.compiler.machine.StepPlacer;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.prepare.AsmOutputs;
import dev.rivet.compiler.prepare.AsmPairs;
import dev.rivet.compiler.prepare.MisalignedAccesses;
import dev.rivet.compiler.prepare.Packer;
import dev.rivet.compiler.schedule.BlockScheduler;
import dev.rivet.compiler.schedule.IfConverter;
import dev.rivet.compiler.schedule.Pipeliner;
import dev.rivet.compiler.schedule.Speculator;
import dev.rivet.compiler.size.Compactor;
import dev.rivet.compiler.ssa.BranchShaper;
import dev.rivet.compiler.ssa.Combiner;
import dev.rivet.compiler.ssa.FlowCleaner;
import dev.rivet.compiler.ssa.Narrower;
import dev.rivet.compiler.ssa.SelectLowering;
import dev.rivet.compiler.ssa.StoreForwarder;
import dev.rivet.compiler.ssa.StrengthReducer;
import dev.rivet.compiler.ssa.SwitchLowering;
import dev.rivet.compiler.ssa.Widener;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.compiler.target.Tuning;
import dev.rivet.compiler.vector.Vectors;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.ir.Body;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/// The passes, from verified IR to final machine code.
public final class Pipeline {
    /// The pass that turns SSA into machine IR.
    public static final String SELECT = "select";

    // spotless:off
    public static final List<Pass> PASSES = List.of(
        required("instrument", Unit::instrument),
        required("hold-asm-outputs", unit -> AsmOutputs.run(unit.body())),
        required("lower-vectors", Unit::lowerVectors),          // one operation for each vector instruction
        required("split-asm-pairs", unit -> AsmPairs.run(unit.body())),
        optional("pack", ssa(Packer::run)),
        optional("misaligned", ssa(MisalignedAccesses::run)),
        optional("find-aliases", Unit::findAliases),            // needs pointers
        required("legalize", Unit::legalize),                   // only register-sized values remain
        required("widen", ssa(Widener::run)),                   // and only one integer type
        optional("combine", ssa(Combiner::run)),
        optional("clean", ssa(FlowCleaner::run)),
        required("lower-switches", ssa(SwitchLowering::run)),
        optional("forward-stores", ssa(StoreForwarder::run)),
        optional("reduce", ssa(StrengthReducer::run)),
        optional("narrow", ssa(Narrower::run)),                 // voids nsw, so after all that reads it
        optional("recombine", ssa(Combiner::run)),
        optional("tune-vectors", ssa(Vectors::tune)),
        required("lower-selects", ssa(SelectLowering::run)),
        optional("shape-branches", ssa(BranchShaper::run)),
        optional("share-bases", Unit::shareBases),
        required(SELECT, Unit::select),                       // machine instructions from here on
        optional("hoist", machine(Hoister::run)),               // after select, which exposes constants
        optional("sink", machine(Sinker::run)),
        optional("if-convert", tuned(IfConverter::run)),
        optional("share-pool", machine(PoolSharer::run)),
        optional("place-steps", machine(StepPlacer::run)),
        optional("pipeline", tuned(Pipeliner::run)),
        optional("schedule", tuned(BlockScheduler::beforeAllocation)),
        required("configure-vectors", machine(Vectors::configure)), // vl and vtype are state from here on
        optional("callee-clobbers", CalleeClobbers::run),      // waits for the callees, so as late as may be
        required("allocate", Unit::allocate),                   // physical registers from here on
        optional("redundant-moves", machine(RedundantMoves::run)),
        optional("fold-copies", machine(CopyFolding::run)),
        optional("lift-copies", machine(CopyLifter::run)),
        required("guard-vector-copies", machine(Vectors::guardCopies)),
        required("tidy", machine(FlowTidier::run)),             // drops the edge blocks that stayed empty
        required("frame", machine(FrameBuilder::run)),          // needs the final spill count
        optional("retidy", machine(FlowTidier::run)),
        optional("merge-tails", machine(TailMerger::run)),      // after frame, to share epilogues
        optional("pair", machine(Pairing::run)),                // after frame, to pair saves too
        optional("compact", machine(Compactor::run)),
        required("layout", machine(BlockLayout::run)),
        optional("duplicate-tails", machine(TailDuplicator::run)),
        optional("reschedule", tuned(BlockScheduler::afterAllocation)), // knows which branches are taken
        optional("speculate", tuned(Speculator::run)),
        required("far-jumps", machine(FarJumps::run)),          // needs the final order
        optional("clobbers", machine(Clobbers::run)));
    // spotless:on

    private Pipeline() {}

    /// The position of the pass called `name`.
    ///
    /// @throws RivetException if there is none
    public static int indexOf(String name) {
        var names = new ArrayList<String>();
        for (Pass pass : PASSES) {
            names.add(pass.name());
        }
        if (!names.contains(name)) {
            throw new RivetException(
                    Location.NONE,
                    "there is no pass '" + name + "'",
                    "the passes are: " + String.join(", ", names));
        }
        return names.indexOf(name);
    }

    private static Pass required(String name, Consumer<Unit> action) {
        return new Pass(name, true, action);
    }

    private static Pass optional(String name, Consumer<Unit> action) {
        return new Pass(name, false, action);
    }

    private static Consumer<Unit> ssa(BiConsumer<Body, Subtarget> pass) {
        return unit -> pass.accept(unit.body(), unit.subtarget);
    }

    /// A pass that runs only for a function that has a processor model.
    private static Consumer<Unit> tuned(BiConsumer<MachineFunction, Tuning> pass) {
        return unit -> {
            if (unit.tuning.model() != null) {
                pass.accept(unit.machine(), unit.tuning);
            }
        };
    }

    private static Consumer<Unit> machine(Consumer<MachineFunction> pass) {
        return unit -> pass.accept(unit.machine());
    }
}
