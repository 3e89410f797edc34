package dev.rivet.assembler.mca;

import dev.rivet.assembler.Assembler;
import dev.rivet.assembler.AssemblerOptions;
import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Modifier;
import dev.rivet.assembler.Spelling;
import dev.rivet.assembler.mca.Markers.Marker;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.assembler.object.Watcher;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.isa.Decoder;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Vtype;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Reads the marked regions of an assembly file, or all of it if none is marked. Symbols need no
/// definition, so that a loop can be cut out of its function.
public final class RegionReader implements Watcher {
    /// In all regions together. Each has a row in the report.
    private static final int MAX_LINES = 1_000_000;

    /// Until a `vsetvli` says otherwise, vectors are taken to be as long as they can be.
    private static final int LONGEST = Vtype.of(Byte.SIZE, 3, true, true);

    private static final Pattern NUMERIC_LABEL = Pattern.compile("\"\\.L(\\d+)\\\\002\\d+\"");

    private final Markers markers;
    private final ObjectSink sink;
    private final List<Region> regions = new ArrayList<>();
    private final Map<String, List<Region.Line>> open = new LinkedHashMap<>();
    private Decoder decoder;
    private @Nullable String operand;
    private int skipped;
    private long lineCount;
    private int vtype = LONGEST;

    private RegionReader(SourceFile source, AssemblerOptions options) {
        markers = new Markers(source);
        sink = Assembler.objectSink(source.name(), options);
        sink.watcher(this);
        decoder = new Decoder(sink.code().options().isa());
    }

    /// @throws RivetException if the text does not assemble, or has no instruction to analyse
    public static List<Region> read(SourceFile source, AssemblerOptions options) {
        var reader = new RegionReader(source, options);
        if (!reader.markers.hasRegions()) {
            reader.open.put("", new ArrayList<>());
        }
        reader.sink.assembly(reader.markers.labelled);
        List.copyOf(reader.open.keySet()).forEach(reader::close);
        if (reader.lineCount > MAX_LINES) {
            throw new RivetException(
                    Location.of(source.name()),
                    "there are more than " + MAX_LINES + " instructions to analyse",
                    "mark a region with '# LLVM-MCA-BEGIN' and '# LLVM-MCA-END'");
        } else if (reader.regions.isEmpty()) {
            throw new RivetException(
                    Location.of(source.name()), "there is no instruction to analyse");
        }
        return reader.regions;
    }

    @Override
    public void label(String symbol) {
        Marker marker = markers.find(symbol);
        if (marker == null) {
            return;
        }
        switch (marker.kind()) {
            case "BEGIN" -> begin(marker);
            case "END" -> end(marker);
            case "RISCV-LMUL" -> {
                int lmul = Vtype.lmulLog2(indexIn(Vtype.LMUL_NAMES, marker));
                vtype = Vtype.of(Vtype.sew(vtype), lmul, true, true);
            }
            default -> {
                int sew = Byte.SIZE << indexIn(Vtype.SEW_NAMES, marker);
                vtype = Vtype.of(sew, Vtype.lmulLog2(vtype), true, true);
            }
        }
    }

    private int indexIn(List<String> names, Marker marker) {
        int index = names.indexOf(marker.argument().toLowerCase(Locale.ROOT));
        if (index < 0 || marker.argument().isEmpty()) {
            String example = names.get(1).toUpperCase(Locale.ROOT);
            throw markers.error(marker, "expected a value such as " + example);
        }
        return index;
    }

    private void begin(Marker marker) {
        if (open.putIfAbsent(marker.argument(), new ArrayList<>()) != null) {
            throw markers.error(marker, "a region of this name is already open");
        }
    }

    private void end(Marker marker) {
        boolean only = marker.argument().isEmpty() && open.size() == 1;
        String name = only ? open.keySet().iterator().next() : marker.argument();
        if (!open.containsKey(name) || !markers.hasRegions()) {
            throw markers.error(marker, "this ends no open region");
        }
        close(name);
    }

    private void close(String name) {
        List<Region.Line> lines = open.remove(name);
        if (lines != null && !lines.isEmpty()) {
            regions.add(new Region(name, lines));
        }
    }

    @Override
    public void operand(Modifier modifier, Expr value) {
        operand = modifier.isMarker() ? null : spell(modifier, value);
    }

    /// A numeric label goes by its number alone.
    private static String spell(Modifier modifier, Expr value) {
        String text = Spelling.modified(modifier, value);
        return NUMERIC_LABEL.matcher(text).replaceAll("$1");
    }

    /// A call counts as the one instruction that the linker makes of it.
    @Override
    public void call(int link, Expr target) {
        operand(Modifier.NONE, target);
        instruction(Insn.JAL.encode(link, 0));
        skipped = 2;
    }

    @Override
    public void instruction(int bits) {
        if (skipped > 0) {
            skipped--;
            return;
        }
        Isa isa = sink.code().options().isa();
        decoder = decoder.isa().equals(isa) ? decoder : new Decoder(isa);
        Instruction written = decoder.decode(bits);
        if (written != null) {
            add(written.expand(), isa);
        } else if (!open.isEmpty()) {
            throw new RivetException(Location.NONE, "these bits are no instruction of " + isa);
        }
        operand = null;
    }

    private void add(Instruction instruction, Isa isa) {
        if (instruction.insn() == Insn.VSETVLI || instruction.insn() == Insn.VSETIVLI) {
            vtype = instruction.vtype();
        }
        lineCount += open.size();
        if (lineCount <= MAX_LINES) {
            var line = new Region.Line(instruction, isa, operand, vtype);
            open.values().forEach(lines -> lines.add(line));
        }
    }
}
