package dev.rivet.compiler.debug;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Sink;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Metadata.DebugRecord;
import dev.rivet.ir.Metadata.Node;
import dev.rivet.ir.debug.Di;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// Studies one finished function, and then puts labels and line rows among its instructions as they
/// are written.
public final class FunctionDebug {
    /// Following variables takes time and room for each of them at each instruction. Above this
    /// product, only those with a fixed place in the frame are described.
    private static final long MAX_WORK = 1L << 28;

    final Scopes scopes;

    private final Sink sink;
    private final Lines lines;
    private final Listing listing;
    private final Body body;
    private final LineRows rows;

    FunctionDebug(
            IrModule module, Sink sink, CompilationUnit unit, Listing listing, Node subprogram) {
        this.sink = sink;
        this.listing = listing;
        lines = unit.lines;
        body = listing.sources.body;
        scopes = new Scopes(subprogram, listing);
        for (Node retained : Di.list(subprogram, "retainedNodes")) {
            scopes.local(retained, null);
        }
        findVariables(new RecordReader(listing, module));
        // Bytes that the function's attributes put before its first instruction are part of it.
        scopes.root.ranges.set(
                0, new UnitWriter.Range(Expr.of(listing.startLabel()), Expr.of(endLabel())));
        sink.label(listing.startLabel());
        rows = new LineRows(lines, unit.files, listing, subprogram);
    }

    private void findVariables(RecordReader reader) {
        var assignments = new Assignments(body);
        Map<Local, List<Assignment>> declared = new LinkedHashMap<>();
        Map<Integer, List<Local>> labels = new HashMap<>();
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            for (int value = body.first(block); value != NONE; value = body.next(value)) {
                for (DebugRecord record : body.debugRecords(value)) {
                    Local local =
                            scopes.local(record.node(0), Di.node(record.location(), "inlinedAt"));
                    if (local == null) {
                        continue;
                    }
                    if (record.kind().equals("label")) {
                        labels.computeIfAbsent(block, _ -> new ArrayList<>()).add(local);
                    } else if (record.kind().equals("declare")) {
                        declared.computeIfAbsent(local, _ -> new ArrayList<>())
                                .addAll(reader.read(record, local));
                    } else {
                        for (Assignment assignment : reader.read(record, local)) {
                            assignments.add(assignment, value);
                        }
                    }
                }
            }
        }
        declared.forEach((variable, parts) -> declare(variable, parts, assignments));
        placeLabels(labels);
        long points = Math.max(listing.size(), 4L * body.blockCount());
        if (assignments.partCount() > 0 && assignments.partCount() * points <= MAX_WORK) {
            assignments.solve();
            new LocationFinder(listing, assignments).run();
        }
    }

    private void declare(Local variable, List<Assignment> parts, Assignments assignments) {
        boolean isFixed = !assignments.parts.containsKey(variable);
        var noHolders = new IntList();
        for (Assignment part : parts) {
            isFixed &= part.needsNoRegister();
            noHolders.addAll(new int[part.operands().size()]);
        }
        if (isFixed) {
            parts.sort((a, b) -> Long.compare(a.offset(), b.offset()));
            variable.home =
                    new LocationEncoder(listing.function, List.of()).encode(parts, noHolders);
        } else {
            parts.forEach(assignments::declare);
        }
    }

    /// A label starts a block, so it is at the first step of that block, if there is one.
    private void placeLabels(Map<Integer, List<Local>> labels) {
        for (int step = 0; step < listing.size() && !labels.isEmpty(); step++) {
            int place = listing.isInPlace(step) ? listing.place(step) : NONE;
            List<Local> here = place == NONE ? null : labels.remove(body.block(place));
            for (int k = 0; here != null && k < here.size(); k++) {
                here.get(k).address = listing.address(step);
            }
        }
    }

    private String endLabel() {
        return listing.label(listing.size());
    }

    /// Call this before writing each instruction.
    public void before(int instruction) {
        int step = listing.step(instruction);
        if (step != Listing.NONE) {
            if (listing.isLabelled(step)) {
                sink.label(listing.label(step));
            }
            rows.before(step);
        }
    }

    /// Call this after the last instruction.
    public void finish() {
        sink.label(endLabel());
        lines.endFunction();
    }
}
