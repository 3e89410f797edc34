package dev.rivet.ir.bitcode;

import dev.rivet.ir.Constant;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Global;
import dev.rivet.ir.read.Intrinsics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/// What a module's function bodies refer to by number. Only [#takenLabels] changes while they are
/// read.
final class Tables {
    record TakenLabel(Constant.BlockAddress address, int position) {}

    final TypeTable types = new TypeTable();
    final AttributeTable attributes = new AttributeTable(types);
    final ConstantTable constants = new ConstantTable(this, null, 0);
    final MetadataTable metadata = new MetadataTable(null, constants);
    final Map<Long, String> metadataKinds = new HashMap<>();
    final List<String> bundleTags = new ArrayList<>();

    /// The declarations whose calls become operations.
    final Map<Global, Intrinsics.Known> intrinsics = new HashMap<>();

    final Queue<TakenLabel> takenLabels = new ConcurrentLinkedQueue<>();
    DataLayout layout;

    Tables(DataLayout layout) {
        this.layout = layout;
    }
}
