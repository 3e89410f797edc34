package dev.rivet.ir.bitcode;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Function;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Type;
import dev.rivet.ir.read.BodyDraft;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Reads one function's block: its constants, names, attachments and debug records.
/// [InstructionReader] reads what is particular to each instruction.
final class BodyReader extends BodyDraft {
    private static final int DECLARE_BLOCKS = 1;
    private static final int SAME_LOCATION = 33;
    private static final int LOCATION = 35;
    private static final int OPERAND_BUNDLE = 55;
    private static final int BLOCK_ADDRESS_USERS = 60;
    private static final int RECORD_VALUE = 61;
    private static final int RECORD_DECLARE = 62;
    private static final int RECORD_ASSIGN = 63;
    private static final int RECORD_SIMPLE_VALUE = 64;
    private static final int RECORD_LABEL = 65;
    private static final int RECORD_DECLARE_VALUE = 66;

    private static final int VALUE_NAME = 1;
    private static final int BLOCK_NAME = 2;

    /// About how much of a block one value takes.
    private static final int BITS_PER_VALUE = 48;

    private static final int SCOPE_FIELD = 3;

    final Bitstream in;
    final Tables tables;
    final Locals locals;
    final MetadataTable metadata;

    /// The tag of an operand bundle that the next call has.
    @Nullable String bundle;

    /// The value of each instruction, or `NONE` for a call that left none.
    private final IntList instructions = new IntList();

    private final Map<LongBuffer, Metadata.Node> locations = new HashMap<>();
    private Metadata.@Nullable Node lastLocation;

    /// The first value that the latest instruction became.
    private int lastStart = NONE;

    BodyReader(Bitstream in, Tables tables, Function function) {
        super(new Body(function, tables.layout, (int) (in.left() / BITS_PER_VALUE)));
        this.in = in;
        this.tables = tables;
        locals = new Locals(in, tables, this);
        metadata = new MetadataTable(tables.metadata, locals.constants);
    }

    @Override
    protected RuntimeException error(int at, String message) {
        return new RivetException(Bits.locate(in.source, at), message);
    }

    Body read() {
        var reader = new InstructionReader(this);
        while (in.next()) {
            if (in.isBlock) {
                innerBlock(in.enter());
            } else {
                record(reader);
            }
        }
        if (block != body.blockCount() || block == 0) {
            throw in.damaged("a function's last block has no terminator");
        }
        locals.checkAllDefined();
        return finish();
    }

    private void innerBlock(Bitstream inner) {
        switch (in.code) {
            case Blocks.CONSTANTS -> {
                if (locals.hasResults()) {
                    throw in.damaged("a function's constants come after its code");
                }
                locals.constants.read(inner);
            }
            case Blocks.METADATA -> metadata.read(inner, tables);
            case Blocks.VALUE_NAMES -> names(inner);
            case Blocks.ATTACHMENTS -> attachments(inner);
            default -> {}
        }
    }

    private void record(InstructionReader reader) {
        switch (in.code) {
            case DECLARE_BLOCKS -> declareBlocks();
            case BLOCK_ADDRESS_USERS -> {}
            case OPERAND_BUNDLE ->
                    bundle =
                            tables.bundleTags.get(in.index(tables.bundleTags.size(), "bundle tag"));
            case LOCATION, SAME_LOCATION -> location();
            case RECORD_VALUE,
                    RECORD_DECLARE,
                    RECORD_ASSIGN,
                    RECORD_SIMPLE_VALUE,
                    RECORD_LABEL,
                    RECORD_DECLARE_VALUE ->
                    debugRecord();
            default -> instruction(reader);
        }
    }

    /// Each block takes several bits for its terminator.
    private void declareBlocks() {
        if (block != NONE) {
            throw in.damaged("a function's blocks are declared twice");
        }
        for (int left = in.index(in.left() / 2, "block"); left > 0; left--) {
            body.addBlock();
        }
        block = 0;
    }

    private void instruction(InstructionReader reader) {
        in.check(block, body.blockCount(), "block");
        position = in.position;
        int before = body.last(block);
        int value = reader.instruction();
        instructions.add(value);
        lastStart = before == NONE ? body.first(block) : body.next(before);
        if (value != NONE && body.type(value) != Type.VOID) {
            locals.define(value);
        }
        if (lastStart != NONE && body.op(body.last(block)).isTerminator()) {
            block++;
        }
    }

    /// Takes the number of a block, and makes it the next successor.
    void successor() {
        body.addEdge(block, in.index(body.blockCount(), "block"));
    }

    private int lastInstruction() {
        return instructions.get(
                in.check(instructions.size() - 1, instructions.size(), "instruction"));
    }

    private void location() {
        if (in.code == LOCATION) {
            lastLocation = locations.computeIfAbsent(LongBuffer.wrap(in.rest()), this::newLocation);
        }
        if (lastLocation != null) {
            locate(lastInstruction(), lastLocation);
        }
    }

    /// The fields are those of a `!DILocation`, but that has flags first, and must have a scope.
    private Metadata.Node newLocation(LongBuffer fields) {
        var numbers = new long[1 + fields.limit()];
        fields.get(0, numbers, 1, fields.limit());
        numbers[in.check(SCOPE_FIELD, numbers.length, "field")]--;
        var node = new Metadata.Node();
        NodeShapes.define(
                in, node, NodeShapes.LOCATION, numbers, number -> metadata.orNull(in, number));
        return node;
    }

    /// A record follows the instruction that it stands before. Only the value of a `dbg_assign`
    /// counts.
    private void debugRecord() {
        lastInstruction();
        Metadata location = metadata.node(in, in.take());
        var operands = new ArrayList<Metadata>(List.of(metadata.node(in, in.take())));
        List<Integer> values = List.of();
        if (in.code != RECORD_LABEL) {
            operands.add(metadata.node(in, in.take()));
            values = in.code == RECORD_SIMPLE_VALUE ? List.of(locals.take()) : values(in.take());
        }
        operands.add(location);
        String name =
                in.code == RECORD_LABEL ? "label" : in.code == RECORD_DECLARE ? "declare" : "value";
        if (lastStart == NONE) {
            addRecord(name, values, operands);
        } else {
            body.debugTrail().add(lastStart, record(name, values, operands));
        }
    }

    /// Takes the arguments of a call of `llvm.dbg.*`, which are all metadata.
    void debugCall(String name) {
        var operands = new ArrayList<Metadata>();
        List<Integer> values = name.endsWith("label") ? List.of() : values(locals.takeNumber());
        while (in.remaining() > 0) {
            Metadata.Node node = metadata.findNode(in, locals.takeNumber());
            if (node != null) {
                operands.add(node);
            }
        }
        addRecord(name, values, operands);
    }

    private List<Integer> values(long number) {
        var values = new ArrayList<Integer>();
        List<MetadataTable.Value> listed = metadata.values(in, number);
        if (listed.size() > 1) {
            in.expand(listed.size());
        }
        for (MetadataTable.Value value : listed) {
            values.add(locals.get(value.number(), tables.types.get(in, value.type())));
        }
        return values;
    }

    private void names(Bitstream table) {
        while (table.nextRecord()) {
            if (table.code == VALUE_NAME) {
                body.setName(locals.defined(table.index(locals.next(), "value")), table.string());
            } else if (table.code == BLOCK_NAME) {
                body.setBlockName(table.index(body.blockCount(), "block"), table.string());
            }
        }
    }

    /// A record of odd length starts with an instruction's number; any other is for the function.
    private void attachments(Bitstream table) {
        while (table.nextRecord()) {
            if (table.remaining() % 2 == 0) {
                body.function().setMetadata(metadata.attachments(table, tables));
                continue;
            }
            int value = instructions.get(table.index(instructions.size(), "instruction"));
            if (value != NONE) {
                body.setMetadata(value, metadata.attachments(table, tables));
            }
        }
    }
}
