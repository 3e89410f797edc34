package dev.rivet.compiler.target;

import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Abi;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import dev.rivet.core.timing.ProcessorModel;
import dev.rivet.core.timing.ProcessorModels;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Function;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Metadata;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/// The target of one module: the user's options, with every gap filled from the module.
///
/// The ISA is the first of these that exists: `-march`, `-mcpu`, the `riscv-isa` module flag, the
/// features of the first function that has some, and RV64GC (RV32GC for 32-bit IR). Without
/// `-march` or `-mcpu`, each function may have its own. The ABI is `-mabi`, else the `target-abi`
/// flag, else the default for the ISA.
public final class ModuleTarget {
    // The values of the `Code Model` flag.
    private static final int LLVM_MEDIUM = 3;
    private static final int LLVM_LARGE = 4;

    private final IrModule module;
    private final Map<Attributes, Subtarget> byAttributes = new ConcurrentHashMap<>();
    private final CompileOptions options;
    private final @Nullable Isa namedIsa;
    private final int xlen;
    private final Target target;
    private final RelocationModel relocationModel;
    private final CodeModel codeModel;

    /// By features, then by processor. Functions share a few long feature strings.
    private final Map<String, Map<String, Subtarget>> subtargets = new ConcurrentHashMap<>();

    private final Map<String, Tuning> tunings = new ConcurrentHashMap<>();

    /// @throws RivetException if the options and the module contradict each other
    public ModuleTarget(IrModule module, CompileOptions options) {
        this.module = module;
        this.options = options;
        this.namedIsa = options.target().namedIsa();
        this.xlen = module.layout().pointerBits();
        checkXlen();
        this.target = findTarget();
        this.relocationModel = findRelocationModel();
        this.codeModel = findCodeModel();
        checkStackAlignment();
    }

    public IrModule module() {
        return module;
    }

    public CompileOptions options() {
        return options;
    }

    /// The ISA and ABI that the object declares.
    public Target target() {
        return target;
    }

    public RelocationModel relocationModel() {
        return relocationModel;
    }

    /// Whether code and data must work at any address.
    public boolean isPic() {
        return relocationModel != RelocationModel.STATIC;
    }

    public CodeModel codeModel() {
        return codeModel;
    }

    /// Variables of at most this many bytes go to `.sdata` and `.sbss`.
    public long smallDataLimit() {
        if (options.smallDataLimit() != CompileOptions.FROM_MODULE) {
            return options.smallDataLimit();
        }
        return isPic() ? 0 : module.intFlag("SmallDataLimit", 0);
    }

    /// What `function` is compiled for.
    public Subtarget subtarget(Function function) {
        // Functions share their attribute groups, and a list of features is long to compare.
        Subtarget known = byAttributes.get(function.attributes());
        if (known == null) {
            try {
                known = findSubtarget(function);
            } catch (RivetException e) {
                throw located(e, module.locate(function.position()));
            }
            byAttributes.put(function.attributes(), known);
        }
        return known;
    }

    private Target findTarget() {
        try {
            Abi abi = chosenAbi();
            Isa isa = amended(namedIsa != null ? namedIsa : moduleIsa(abi));
            return abi == null ? Target.of(isa) : new Target(isa, abi);
        } catch (RivetException e) {
            throw located(e, place());
        }
    }

    /// The readers of ISA strings, features and ABIs do not know where their text came from.
    private static RivetException located(RivetException error, Location place) {
        Diagnostic first = error.diagnostics().getFirst();
        return first.location().file().isEmpty() ? new RivetException(first.at(place)) : error;
    }

    private Subtarget findSubtarget(Function function) {
        Attributes attributes = function.attributes();
        String features = Objects.requireNonNullElse(attributes.string("target-features"), "");
        String cpu = Objects.requireNonNullElse(attributes.string("target-cpu"), "");
        Subtarget subtarget =
                subtargets
                        .computeIfAbsent(features, _ -> new ConcurrentHashMap<>())
                        .computeIfAbsent(cpu, _ -> newSubtarget(function, cpu, features));
        OptLevel level = level(attributes);
        Tuning tuning =
                level == OptLevel.OZ || level == OptLevel.O0 ? Tuning.DEFAULT : tuning(function);
        boolean isUsual = level == subtarget.level() && tuning.model() == null;
        return isUsual ? subtarget : subtarget.with(level, tuning);
    }

    /// How `function` is scheduled. Its model is the first that there is of `-mtune`, `-mcpu`, its
    /// `tune-cpu` and its `target-cpu`; without one, it is not scheduled unless an order is given.
    public Tuning tuning(Function function) {
        Tuning asked = options.tuning();
        String cpu = options.target().cpu();
        cpu = cpu.isEmpty() ? function.attributes().string("tune-cpu") : cpu;
        cpu = cpu == null ? function.attributes().string("target-cpu") : cpu;
        boolean isNamed = cpu != null && !cpu.startsWith("generic-");
        if (asked.model() != null || (!isNamed && asked.order() == null)) {
            return asked;
        }
        return tunings.computeIfAbsent(Objects.requireNonNullElse(cpu, ""), this::newTuning);
    }

    private Tuning newTuning(String cpu) {
        Tuning.Order order = options.tuning().order();
        ProcessorModel model = ProcessorModels.find(cpu);
        boolean isNeeded = model == null && order != null;
        return new Tuning(isNeeded ? ProcessorModels.load(ProcessorModels.GENERIC) : model, order);
    }

    private OptLevel level(Attributes attributes) {
        if (options.level() == OptLevel.O0 || attributes.has(Attribute.OPTNONE)) {
            return OptLevel.O0;
        } else if (options.level() == OptLevel.OZ || attributes.has(Attribute.MINSIZE)) {
            return OptLevel.OZ;
        }
        return attributes.has(Attribute.OPTSIZE) ? OptLevel.OS : options.level();
    }

    private Subtarget newSubtarget(Function function, String cpu, String features) {
        Isa own = namedIsa == null ? functionIsa(cpu, features) : null;
        Isa isa = own == null ? target.isa() : amended(own);
        if (isa.flen() < target.abi().flen()
                || (isa.has(Extension.E) && !target.abi().isEmbedded())) {
            throw new RivetException(
                    module.locate(function.position()),
                    "'" + function.name() + "' is for " + isa + ", but the ABI is " + target.abi(),
                    "give -march to compile every function for one ISA");
        }
        return Features.subtarget(new Target(isa, target.abi()), options, features);
    }

    private @Nullable Isa functionIsa(String cpu, String features) {
        Isa processor = Processors.find(cpu);
        if (processor != null && processor.xlen() == xlen) {
            return Features.apply(processor, features);
        } else if (features.isEmpty()) {
            return null;
        }
        // clang lists the whole ISA, and says so by naming XLEN. People list only what they add.
        boolean complete = !cpu.isEmpty() || features.contains("+" + xlen + "bit");
        return complete
                ? Isa.fromFeatures(xlen, features)
                : Features.apply(flagIsa(null), features);
    }

    private Isa moduleIsa(@Nullable Abi abi) {
        if (module.flag("riscv-isa") == null) {
            for (Function function : module.functions()) {
                String features = function.attributes().string("target-features");
                String cpu = function.attributes().string("target-cpu");
                Isa isa = cpu == null ? null : functionIsa(cpu, features == null ? "" : features);
                if (isa != null) {
                    return isa;
                }
            }
        }
        return flagIsa(abi);
    }

    /// The ISA of the `riscv-isa` flag, or else the default.
    private Isa flagIsa(@Nullable Abi abi) {
        Isa isa = null;
        if (module.flag("riscv-isa") instanceof Metadata.Node node) {
            for (Metadata operand : node.operands()) {
                if (operand instanceof Metadata.Text text) {
                    Isa next = Isa.parseLenient(text.text());
                    isa = isa == null ? next : isa.union(next);
                }
            }
        }
        if (isa != null && isa.xlen() == xlen) {
            return isa;
        }
        Abi named = abi != null ? abi : chosenAbi();
        if (named != null && named.isEmbedded()) {
            return Isa.parse("rv" + xlen + "emac");
        }
        return xlen == Long.SIZE ? Isa.RV64GC : Isa.parse("rv32gc");
    }

    private Isa amended(Isa isa) {
        return Features.apply(isa, options.target().features());
    }

    private void checkXlen() {
        TargetChoice choice = options.target();
        Abi abi = choice.abi();
        int[] wanted = {choice.impliedXlen(), choice.xlen(), abi == null ? 0 : abi.xlen()};
        for (int bits : wanted) {
            if (bits != 0 && bits != xlen) {
                throw contradiction(
                        "the IR is for RV" + xlen + ", but the options ask for RV" + bits,
                        "make the IR again with clang --target=riscv" + bits);
            }
        }
    }

    private @Nullable Abi chosenAbi() {
        Abi given = options.target().abi();
        String flag = module.stringFlag("target-abi");
        if (flag.isEmpty()) {
            return given;
        }
        Abi own = Abi.parse(flag);
        if (given != null && given != own) {
            throw contradiction(
                    "the IR is for the ABI " + own + ", but the options ask for " + given,
                    "make the IR again with clang -mabi=" + given);
        } else if (own.xlen() != xlen) {
            throw contradiction("the ABI " + own + " does not fit the module's RV" + xlen, "");
        } else if (namedIsa != null
                && (amended(namedIsa).flen() < own.flen()
                        || (namedIsa.has(Extension.E) && !own.isEmbedded()))) {
            throw contradiction(
                    "the IR is for the ABI " + own + ", which does not fit " + namedIsa,
                    "make the IR again with clang -march=" + namedIsa);
        }
        return own;
    }

    /// clang writes both the ABI and the layout, and the layout gives the stack's alignment.
    private void checkStackAlignment() {
        int declared = module.layout().stackAlignment();
        if (declared < target.abi().stackAlignment()) {
            throw contradiction(
                    "the data layout aligns the stack to "
                            + declared
                            + " bytes, but the ABI "
                            + target.abi()
                            + " to "
                            + target.abi().stackAlignment(),
                    "try -mabi=" + (xlen == Long.SIZE ? Abi.LP64E : Abi.ILP32E));
        }
    }

    private RelocationModel findRelocationModel() {
        if (options.relocationModel() != null) {
            return options.relocationModel();
        } else if (module.intFlag("PIE Level", 0) != 0) {
            return RelocationModel.PIE;
        }
        return module.intFlag("PIC Level", 0) != 0 ? RelocationModel.PIC : RelocationModel.STATIC;
    }

    private CodeModel findCodeModel() {
        CodeModel model = options.codeModel();
        if (model == null) {
            long flag = module.intFlag("Code Model", 0);
            model =
                    flag == LLVM_LARGE
                            ? CodeModel.LARGE
                            : flag == LLVM_MEDIUM ? CodeModel.MEDANY : CodeModel.MEDLOW;
        }
        if (model == CodeModel.LARGE && (isPic() || xlen != Long.SIZE)) {
            throw new RivetException(
                    place(),
                    "the large code model needs RV64 and position-dependent code",
                    "try -mcmodel=medany");
        }
        return model;
    }

    private RivetException contradiction(String message, String hint) {
        return new RivetException(place(), message, hint);
    }

    private Location place() {
        return Location.of(module.source().name());
    }
}
