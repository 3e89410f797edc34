package dev.rivet.ir.bitcode;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.ir.Attachments;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Metadata.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Metadata by number: a module's, or the further metadata of one function.
///
/// Nodes form cycles, so all of a block's are made first, and filled at its end.
final class MetadataTable {
    private static final int VALUE = 2;
    private static final int TUPLE = 3;
    private static final int NAME = 4;
    private static final int DISTINCT_TUPLE = 5;
    private static final int NAMED_NODE = 10;
    private static final int STRINGS = 35;
    private static final int GLOBAL_ATTACHMENTS = 36;
    private static final int INDEX_OFFSET = 38;
    private static final int INDEX = 39;
    private static final int ARGUMENT_LIST = 46;

    private static final int MAX_ATTACHMENTS = 4096;

    /// A value that a debug record names; `type` and `number` are as the record has them.
    record Value(long type, long number) {}

    /// What a number stands for: metadata of the model, or values of a function, or both.
    private record Entry(@Nullable Metadata metadata, List<Value> values) {}

    private record Unfilled(Node node, int code, int position, long[] numbers) {}

    final Map<String, List<Node>> named = new LinkedHashMap<>();

    private final @Nullable MetadataTable outer;
    private final ConstantTable constants;
    private final int first;
    private final List<Entry> entries = new ArrayList<>();

    MetadataTable(@Nullable MetadataTable outer, ConstantTable constants) {
        this.outer = outer;
        this.constants = constants;
        first = outer == null ? 0 : outer.entries.size();
    }

    void read(Bitstream in, Tables tables) {
        var unfilled = new ArrayList<Unfilled>();
        String name = "";
        while (in.nextRecord()) {
            switch (in.code) {
                case INDEX_OFFSET, INDEX -> {}
                case STRINGS -> strings(in);
                case VALUE -> value(in);
                case ARGUMENT_LIST -> argumentList(in);
                case NAME -> name = in.string();
                case NAMED_NODE -> namedNodes(in, name);
                case GLOBAL_ATTACHMENTS -> globalAttachments(in, tables);
                default -> {
                    unfilled.add(new Unfilled(new Node(), in.code, in.position, in.rest()));
                    entries.add(new Entry(unfilled.getLast().node, List.of()));
                }
            }
        }
        for (Unfilled record : unfilled) {
            in.position = record.position;
            fill(in, record);
        }
    }

    private void fill(Bitstream in, Unfilled record) {
        if (record.code != TUPLE && record.code != DISTINCT_TUPLE) {
            NodeShapes.define(
                    in, record.node, record.code, record.numbers, number -> orNull(in, number));
            return;
        }
        var operands = new Metadata[record.numbers.length];
        for (int k = 0; k < operands.length; k++) {
            operands[k] = orNull(in, record.numbers[k]);
        }
        record.node.define("", record.code == DISTINCT_TUPLE, List.of(), List.of(operands));
    }

    /// The blob holds the lengths, as a bitstream, and then the characters.
    private void strings(Bitstream in) {
        long count = in.take();
        int next = in.blobStart + in.index(in.blobLength + 1L, "byte");
        var lengths = new Bits(in.source, in.blobStart, next);
        for (int left = lengths.count(count); left > 0; left--) {
            int length =
                    in.check(lengths.variable(6), in.blobStart + in.blobLength - next + 1L, "byte");
            entries.add(
                    new Entry(
                            new Metadata.Text(new String(in.bytes, next, length, UTF_8)),
                            List.of()));
            next += length;
        }
    }

    private void value(Bitstream in) {
        var value = new Value(in.take(), in.take());
        Metadata constant =
                constants.has(value.number)
                        ? new Metadata.Value(constants.get(in, value.number))
                        : null;
        entries.add(new Entry(constant, List.of(value)));
    }

    private void argumentList(Bitstream in) {
        var values = new ArrayList<Value>();
        while (in.remaining() > 0) {
            List<Value> one = values(in, in.take());
            if (one.size() != 1) {
                throw in.damaged("a list of values holds something else");
            }
            values.addAll(one);
        }
        entries.add(new Entry(null, values));
    }

    private void namedNodes(Bitstream in, String name) {
        List<Node> nodes = named.computeIfAbsent(name, _ -> new ArrayList<>());
        while (in.remaining() > 0) {
            nodes.add(node(in, in.take()));
        }
    }

    private void globalAttachments(Bitstream in, Tables tables) {
        if (outer != null || !(constants.get(in, in.take()) instanceof Constant.Address address)) {
            throw in.damaged("metadata is attached to what is no global");
        }
        address.global().setMetadata(attachments(in, tables));
    }

    /// Takes the rest of the record, which is pairs of a kind and a node.
    Attachments attachments(Bitstream in, Tables tables) {
        if (in.remaining() > 2 * MAX_ATTACHMENTS) {
            throw in.refused("more than " + MAX_ATTACHMENTS + " nodes are attached here");
        }
        Attachments attached = Attachments.NONE;
        while (in.remaining() > 0) {
            String kind = tables.metadataKinds.get(in.take());
            if (kind == null) {
                throw in.damaged("a kind of metadata has no name");
            }
            attached = attached.with(kind, node(in, in.take()));
        }
        return attached;
    }

    private Entry entry(Bitstream in, long number) {
        int index = in.check(number, first + (long) entries.size(), "metadata");
        return index >= first || outer == null
                ? entries.get(index - first)
                : outer.entries.get(index);
    }

    /// The values of a function that `number` stands for; none if it is a node.
    List<Value> values(Bitstream in, long number) {
        return entry(in, number).values;
    }

    Metadata get(Bitstream in, long number) {
        Metadata metadata = entry(in, number).metadata;
        if (metadata == null) {
            throw in.damaged("only a debug record may name a function's value as metadata");
        }
        return metadata;
    }

    /// Null if `number` stands for something else.
    @Nullable Node findNode(Bitstream in, long number) {
        return entry(in, number).metadata instanceof Node node ? node : null;
    }

    Node node(Bitstream in, long number) {
        Node node = findNode(in, number);
        if (node == null) {
            throw in.damaged("the metadata number " + number + " is not a node");
        }
        return node;
    }

    /// By its number plus one.
    Metadata orNull(Bitstream in, long number) {
        return number == 0 ? Metadata.NULL : get(in, number - 1);
    }
}
