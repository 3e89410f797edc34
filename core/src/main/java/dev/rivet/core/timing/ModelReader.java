package dev.rivet.core.timing;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.isa.Insn;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// Reads a model file. `docs/scheduling.md` gives the format.
final class ModelReader {
    static final int MAX_BYTES = 1 << 16;

    /// The names that stand for all the classes of their kind.
    static final String SCALAR = "scalar";

    static final String VECTOR = "vector";

    private static final int MAX_UNITS = 16;
    private static final int MAX_WIDTH = 16;
    private static final int MAX_PENALTY = 1000;
    private static final int MIN_VECTOR_BITS = 32;
    private static final int MAX_VECTOR_BITS = 1 << 16;
    private static final int USUAL_VECTOR_BITS = 128;

    private static final List<String> KEYWORDS =
            List.of(
                    "extends",
                    "name",
                    "source",
                    "issue-width",
                    "units",
                    "write-back",
                    "taken-branch",
                    "mispredict",
                    "short-forward-branch",
                    "fuse",
                    "vlen",
                    "datapath",
                    "time");
    private static final List<String> PROPERTIES =
            List.of("latency", "uses", "forwards", "late", "reads");
    private static final List<String> PRECISIONS = List.of(".h", ".s", ".d");

    private final SourceFile file;
    private final ModelScanner in;
    private final Set<String> groups = groupNames();
    private final Map<String, Set<Insn>> mnemonics = new HashMap<>();

    private final List<String> units = new ArrayList<>();
    private final List<Row> rows = new ArrayList<>();
    private final Map<Insn, Set<Insn>> fusions = new EnumMap<>(Insn.class);
    private String name = "";
    private String source = "";
    private int issueWidth;
    private boolean writesInOrder;
    private int takenBranch;
    private int mispredict;
    private boolean shortForwardBranch;
    private int vlen = USUAL_VECTOR_BITS;
    private int datapath = USUAL_VECTOR_BITS;

    ModelReader(SourceFile file) {
        this.file = file;
        in = new ModelScanner(file);
    }

    ProcessorModel read() {
        if (file.bytes().length > MAX_BYTES) {
            throw fileError("a processor model may have at most " + MAX_BYTES + " bytes", "");
        }
        for (boolean first = true; in.nextLine(); first = false) {
            statement(in.oneOf("keyword", KEYWORDS), first);
            in.expectEnd();
        }
        checkComplete();
        var core =
                new ProcessorModel.Core(
                        name,
                        source,
                        issueWidth,
                        List.copyOf(units),
                        writesInOrder,
                        takenBranch,
                        mispredict,
                        shortForwardBranch,
                        vlen,
                        datapath);
        return new ProcessorModel(core, rows, fusions, file.text());
    }

    private void statement(String keyword, boolean first) {
        switch (keyword) {
            case "extends" -> inherit(first);
            case "name" -> name = in.word("a name");
            case "source" -> source = (source + " " + in.rest()).strip();
            case "issue-width" -> issueWidth = in.number(1, MAX_WIDTH);
            case "units" -> declareUnits();
            case "write-back" -> writesInOrder = isFirst("in-order", "any-order");
            case "taken-branch" -> takenBranch = in.number(0, MAX_PENALTY);
            case "mispredict" -> mispredict = in.number(0, MAX_PENALTY);
            case "short-forward-branch" -> shortForwardBranch = isFirst("yes", "no");
            case "fuse" -> fuse(rowsOfMnemonic(), rowsOfMnemonic());
            case "vlen" -> vlen = vectorBits();
            case "datapath" -> datapath = vectorBits();
            default -> rows.add(row());
        }
    }

    private void inherit(boolean first) {
        if (!first) {
            throw in.error("'extends' must come before all else", "");
        }
        ProcessorModel parent = ProcessorModels.load(in.oneOf("model", ProcessorModels.NAMES));
        ProcessorModel.Core core = parent.core();
        issueWidth = core.issueWidth();
        units.addAll(core.units());
        writesInOrder = core.writesInOrder();
        takenBranch = core.takenBranch();
        mispredict = core.mispredict();
        shortForwardBranch = core.shortForwardBranch();
        vlen = core.vlen();
        datapath = core.datapath();
        rows.addAll(parent.rows);
        for (Insn start : parent.fusions.keySet()) {
            fuse(Set.of(start), parent.fusions.getOrDefault(start, Set.of()));
        }
    }

    private void fuse(Set<Insn> firsts, Set<Insn> seconds) {
        for (Insn first : firsts) {
            fusions.computeIfAbsent(first, _ -> EnumSet.noneOf(Insn.class)).addAll(seconds);
        }
    }

    private boolean isFirst(String first, String second) {
        return in.oneOf("value", List.of(first, second)).equals(first);
    }

    private int vectorBits() {
        int bits = in.number(MIN_VECTOR_BITS, MAX_VECTOR_BITS);
        if (Integer.bitCount(bits) != 1) {
            throw in.error(bits + " is not a power of two", "");
        }
        return bits;
    }

    private void declareUnits() {
        do {
            String unit = in.word("a unit's name");
            if (units.contains(unit)) {
                throw in.error("there is already a unit '" + unit + "'", "");
            } else if (units.size() == MAX_UNITS) {
                throw in.error("a model may have at most " + MAX_UNITS + " units", "");
            }
            units.add(unit);
        } while (!in.atEnd());
    }

    private Row row() {
        var names = new ArrayList<String>();
        do {
            names.add(groupOrMnemonic());
        } while (in.take(','));
        Formula latency = null;
        List<Row.Use> uses = List.of();
        int forwards = 0;
        int late = 0;
        int reads = 0;
        while (!in.atEnd()) {
            String property = in.oneOf("property", PROPERTIES);
            in.expect('=');
            switch (property) {
                case "latency" -> latency = in.formula();
                case "uses" -> uses = uses();
                case "forwards" -> forwards = in.number(0, MAX_PENALTY);
                case "late" -> late = in.number(0, MAX_PENALTY);
                default -> reads = in.number(0, MAX_PENALTY);
            }
        }
        if (latency == null) {
            throw in.error("this row has no latency", "add one, as in latency=3");
        }
        return new Row(names, latency, uses, new Bypass(forwards, late, reads));
    }

    private List<Row.Use> uses() {
        var uses = new ArrayList<Row.Use>();
        int named = 0;
        do {
            int choices = 0;
            do {
                int unit = 1 << units.indexOf(unit());
                if (((named | choices) & unit) != 0) {
                    throw in.error("this row names that unit twice", "");
                }
                choices |= unit;
            } while (in.take('|'));
            named |= choices;
            uses.add(new Row.Use(choices, in.take(':') ? in.formula() : new Formula.Constant(1)));
        } while (in.take(','));
        return uses;
    }

    private String unit() {
        String unit = in.word("a unit");
        if (!units.contains(unit)) {
            throw in.unknown("unit", unit, units, "declare it first, in a 'units' line");
        }
        return unit;
    }

    private String groupOrMnemonic() {
        String word = in.word("a class or a mnemonic");
        if (!groups.contains(word) && !mnemonics().containsKey(word)) {
            throw in.unknown("class or mnemonic", word, groups, "the manual lists the classes");
        }
        return word;
    }

    private Set<Insn> rowsOfMnemonic() {
        String word = in.word("a mnemonic");
        Set<Insn> found = mnemonics().get(word);
        if (found == null) {
            throw in.unknown(
                    "mnemonic", word, mnemonics().keySet(), "name no alias or compressed form");
        }
        return found;
    }

    private Map<String, Set<Insn>> mnemonics() {
        if (mnemonics.isEmpty()) {
            for (Insn insn : Insn.ALL) {
                String pattern = insn.mnemonicPattern();
                if (insn.base() == null) {
                    String mnemonic = pattern.contains("{") ? insn.mnemonic() : pattern;
                    mnemonics.computeIfAbsent(mnemonic, _ -> new HashSet<>()).add(insn);
                }
            }
        }
        return mnemonics;
    }

    private static Set<String> groupNames() {
        var names = new HashSet<>(List.of(SCALAR, VECTOR));
        for (InsnClass group : InsnClass.ALL) {
            String spelling = group.spelling();
            names.add(spelling);
            for (String precision : spelling.startsWith("float") ? PRECISIONS : List.<String>of()) {
                names.add(spelling + precision);
            }
        }
        return names;
    }

    private void checkComplete() {
        String missing =
                name.isEmpty()
                        ? "name"
                        : source.isEmpty() ? "source" : issueWidth == 0 ? "issue-width" : "";
        if (!missing.isEmpty()) {
            throw fileError(
                    "this processor model has no '" + missing + "' line",
                    "'rivet mca --print-model' shows a whole model");
        }
        var timed = new HashSet<String>();
        for (Row row : rows) {
            timed.addAll(row.names());
        }
        for (InsnClass group : timed.contains(SCALAR) ? List.<InsnClass>of() : InsnClass.ALL) {
            if (!group.isVector() && !timed.contains(group.spelling())) {
                throw fileError(
                        "this processor model has no row for '" + group.spelling() + "'",
                        "add one, or start the table with 'time scalar latency=1'");
            }
        }
    }

    private RivetException fileError(String message, String hint) {
        return new RivetException(Location.of(file.name()), message, hint);
    }
}
