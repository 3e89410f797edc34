package dev.rivet.ir.text;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Attachments;
import dev.rivet.ir.Body;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Type;
import dev.rivet.ir.read.BodyDraft;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/// Reads one function body: its blocks, names, operands and attachments. [InstructionParser] reads
/// what is particular to each instruction.
final class BodyParser extends BodyDraft {
    /// About how much text one value takes.
    private static final int BYTES_PER_VALUE = 36;

    final Parsers parse;

    /// Whether the comma before an attachment was taken already, in looking for more operands.
    boolean commaTaken;

    private final Lexer in;
    private final Locals locals;
    private final ModuleParser.PendingBody pending;

    BodyParser(Parsers parse, Locals locals, ModuleParser.PendingBody pending) {
        super(
                new Body(
                        pending.function(),
                        parse.outline.layout,
                        (pending.end() - pending.start()) / BYTES_PER_VALUE));
        this.parse = parse;
        this.in = parse.in;
        this.locals = locals;
        this.pending = pending;
    }

    Body read() {
        locals.startFunction();
        declareNames();
        in.seek(pending.start() + 1);
        var instructions = new InstructionParser(this);
        do {
            startBlock();
            while (body.last(block) == NONE || !body.op(body.last(block)).isTerminator()) {
                statement(instructions);
            }
            while (ModuleParser.skipUseListOrder(in)) {
                // There may be several.
            }
        } while (in.token != Token.CLOSE_BRACE);
        locals.checkAllDefined();
        return finish();
    }

    @Override
    protected RuntimeException error(int at, String message) {
        return in.error(at, message, "");
    }

    /// Names the parameters, and gives each block in a `blockaddress` the number promised for it.
    private void declareNames() {
        String name = pending.function().name();
        for (Outline.TakenLabel label :
                parse.outline.takenLabels.getOrDefault(name, Map.of()).values()) {
            in.seek(label.position());
            body.markAddressTaken(locals.block(body));
        }
        for (int i = 0; i < body.parameterCount(); i++) {
            int at = pending.parameterNames().get(i);
            if (at < 0) {
                defineUnnamed(body.parameter(i));
            } else {
                in.seek(at);
                locals.defineValue(body, in.word, locals.number(), at, body.parameter(i));
            }
        }
    }

    private void defineUnnamed(int value) {
        locals.defineValue(body, Lexer.NUMBERED, locals.nextNumber(), position, value);
    }

    private void startBlock() {
        if (in.token == Token.LABEL) {
            block = locals.defineBlock(body, in.word, locals.number(), in.start);
            in.next();
        } else {
            block = locals.defineBlock(body, Lexer.NUMBERED, locals.nextNumber(), in.start);
        }
    }

    private void statement(InstructionParser instructions) {
        if (in.token == Token.DEBUG_RECORD) {
            String kind = in.word.text;
            in.next();
            debugRecord(kind, false);
            return;
        } else if (in.token == Token.LABEL || in.token == Token.CLOSE_BRACE) {
            throw in.error(
                    in.start,
                    "the block before this has no terminator",
                    "end it with 'ret', 'br', 'switch' or 'unreachable'");
        }
        int namePosition = in.start;
        Word name = in.token == Token.LOCAL ? in.word : null;
        int number = 0;
        if (name != null) {
            number = locals.number();
            in.next();
            in.expect(Token.EQUALS);
        }
        position = in.start;
        commaTaken = false;
        int value = instructions.instruction();
        attachments(value);
        if (value != NONE && body.type(value) != Type.VOID) {
            if (name == null) {
                defineUnnamed(value);
            } else {
                locals.defineValue(body, name, number, namePosition, value);
            }
        } else if (name != null) {
            throw in.error(namePosition, "this instruction has no result to name", "");
        }
    }

    private void attachments(int value) {
        Attachments attached = Attachments.NONE;
        for (boolean more = commaTaken; more || in.accept(Token.COMMA); more = false) {
            if (in.token == Token.METADATA_NAME && in.word.text.equals("dbg")) {
                in.next();
                locate(value, parse.metadata.node());
            } else {
                attached = parse.metadata.attachment(attached);
            }
        }
        if (attached != Attachments.NONE && value != NONE) {
            body.setMetadata(value, attached);
        }
    }

    /// Takes a comma, unless there is none or it leads to the attachments.
    boolean moreOperands() {
        if (commaTaken || !in.accept(Token.COMMA)) {
            return false;
        }
        commaTaken = in.token == Token.METADATA_NAME;
        return !commaTaken;
    }

    int typedValue() {
        return value(parse.types.type());
    }

    int value(Type type) {
        if (in.token == Token.LOCAL) {
            return locals.value(body, type);
        } else if (in.token == Token.INTEGER && !in.large && type.isInteger()) {
            int value = body.integer(type, in.number);
            in.next();
            return value;
        }
        return constant(parse.constants.constant(type));
    }

    /// Takes `label %name`, and makes that block the next successor.
    void successor() {
        in.expect("label");
        body.addEdge(block, locals.block(body));
    }

    int phi(Type type) {
        int phi = addPhi(type);
        // A phi in a block that nothing reaches has no entries.
        boolean more = in.token == Token.OPEN_BRACKET;
        for (; more; more = moreOperands()) {
            in.expect(Token.OPEN_BRACKET);
            int value = value(type);
            in.expect(Token.COMMA);
            addIncoming(locals.block(body), value);
            in.expect(Token.CLOSE_BRACKET);
        }
        return phi;
    }

    /// Reads the `(...)` of `#dbg_value` and its kin, or of the intrinsics that they replaced.
    void debugRecord(String name, boolean call) {
        var values = new ArrayList<Integer>();
        var operands = new ArrayList<Metadata>();
        boolean label = name.endsWith("label");
        in.expect(Token.OPEN_PAREN);
        for (int i = 0; in.moreItems(i == 0, Token.CLOSE_PAREN); i++) {
            if (call) {
                in.expect("metadata");
            }
            if (i == 0 && !label) {
                debugValues(values);
            } else if (parse.metadata.startsNode()) {
                operands.add(parse.metadata.node());
            } else {
                typedValue();
            }
        }
        addRecord(name, values, operands);
    }

    private void debugValues(List<Integer> values) {
        if (in.token == Token.METADATA_NAME && in.word.text.equals("DIArgList")) {
            in.next();
            in.expect(Token.OPEN_PAREN);
            while (in.moreItems(values.isEmpty(), Token.CLOSE_PAREN)) {
                values.add(typedValue());
            }
        } else if (parse.metadata.startsNode()) {
            parse.metadata.node();
        } else {
            values.add(typedValue());
        }
    }
}
