package dev.rivet.ir.bitcode;

import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import dev.rivet.ir.read.ConstantExpressions;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/// Makes one constant from its record.
final class ConstantDecoder {
    private static final int NULL = 2;
    private static final int UNDEF = 3;
    private static final int INTEGER = 4;
    private static final int WIDE_INTEGER = 5;
    private static final int FLOAT = 6;
    private static final int AGGREGATE = 7;
    private static final int STRING = 8;
    private static final int C_STRING = 9;
    private static final int BINARY = 10;
    private static final int CAST = 11;
    private static final int PLAIN_GEP = 12;
    private static final int SELECT = 13;
    private static final int EXTRACT_ELEMENT = 14;
    private static final int INSERT_ELEMENT = 15;
    private static final int SHUFFLE = 16;
    private static final int COMPARE = 17;
    private static final int RESIZING_SHUFFLE = 19;
    private static final int INBOUNDS_GEP = 20;
    private static final int BLOCK_ADDRESS = 21;
    private static final int DATA = 22;
    private static final int GEP_WITH_INDEX = 24;
    private static final int UNARY = 25;
    private static final int POISON = 26;
    private static final int LOCAL_EQUIVALENT = 27;
    private static final int NO_CFI = 29;
    private static final int GEP_WITH_RANGE = 31;
    private static final int GEP = 32;

    private final Bitstream in;
    private final Tables tables;
    private final ConstantTable constants;
    private final Type type;
    private final int code;
    private final long[] operands;
    private int taken;

    ConstantDecoder(
            Bitstream in, Tables tables, ConstantTable constants, ConstantTable.Entry entry) {
        this.in = in;
        this.tables = tables;
        this.constants = constants;
        type = entry.type;
        code = entry.code;
        operands = entry.operands;
    }

    Constant decode() {
        require(type.isSized() || (type == Type.TOKEN && code == NULL));
        return switch (code) {
            case NULL -> Constant.zero(type);
            case UNDEF, POISON -> new Constant.Undefined(type, code == POISON);
            case INTEGER -> integer(BigInteger.valueOf(Bitstream.signed(take())));
            case WIDE_INTEGER -> integer(wide(operands, 0, type.scalar().bits()));
            case FLOAT -> splat(real(type.scalar(), take()));
            case AGGREGATE, DATA -> members();
            case STRING, C_STRING -> string();
            case PLAIN_GEP, INBOUNDS_GEP, GEP_WITH_INDEX, GEP_WITH_RANGE, GEP -> elementPointer();
            case BLOCK_ADDRESS -> blockAddress();
            case LOCAL_EQUIVALENT, NO_CFI -> typed();
            default -> expression();
        };
    }

    private void require(boolean fits) {
        if (!fits) {
            throw in.damaged("a constant does not fit its type " + type);
        }
    }

    private long take() {
        if (taken == operands.length) {
            throw in.damaged("a record is too short");
        }
        return operands[taken++];
    }

    private Constant constant() {
        return constants.get(in, take());
    }

    /// A constant after its type, which it knows itself.
    private Constant typed() {
        take();
        return constant();
    }

    /// The signed number of `bits` bits whose words, lowest first, start at `from`.
    static BigInteger wide(long[] words, int from, int bits) {
        var bytes = ByteBuffer.allocate((words.length - from) * Long.BYTES);
        for (int k = words.length - 1; k >= from; k--) {
            bytes.putLong(Bitstream.signed(words[k]));
        }
        var value = new BigInteger(1, bytes.array());
        return bits > 0 && value.bitLength() == bits
                ? value.subtract(BigInteger.ONE.shiftLeft(bits))
                : value;
    }

    private Constant integer(BigInteger value) {
        require(type.scalar().isInteger());
        return splat(new Constant.Int(type.scalar(), value));
    }

    private Constant real(Type scalar, long low) {
        require(scalar.isFloat());
        if (scalar.bits() <= Long.SIZE) {
            return new Constant.Real(scalar, Constant.unsigned(low & (-1L >>> -scalar.bits())));
        }
        return new Constant.Real(
                scalar, Constant.unsigned(take()).shiftLeft(Long.SIZE).or(Constant.unsigned(low)));
    }

    private Constant splat(Constant element) {
        return type.isVector() ? new Constant.Splat(type, element) : element;
    }

    private Constant members() {
        require(
                (type.isAggregate() || type.isVector())
                        && !type.isScalable()
                        && type.count() == operands.length);
        var members = new ArrayList<Constant>(operands.length);
        boolean isUniform = type.isVector();
        while (taken < operands.length) {
            Type wanted = type.member(taken);
            isUniform &= operands[taken] == operands[0];
            Constant member =
                    code == AGGREGATE
                            ? constant()
                            : wanted.isInteger()
                                    ? new Constant.Int(wanted, take())
                                    : real(wanted, take());
            require(member.type().equals(wanted));
            members.add(member);
        }
        require(members.size() == type.count());
        return isUniform
                        && type.element().isScalar()
                        && !type.element().isPointer()
                        && !(members.getFirst() instanceof Constant.Expression)
                ? new Constant.Splat(type, members.getFirst())
                : new Constant.Aggregate(type, members);
    }

    private Constant string() {
        var bytes = new byte[operands.length + (code == C_STRING ? 1 : 0)];
        for (int i = 0; i < operands.length; i++) {
            bytes[i] = (byte) operands[i];
        }
        return new Constant.Bytes(Type.array(Type.I8, bytes.length), bytes);
    }

    private Constant blockAddress() {
        if (!(typed() instanceof Constant.Address address)
                || !(address.global() instanceof Function function)
                || !type.isPointer()) {
            throw in.damaged("'blockaddress' needs a function");
        }
        var label =
                new Constant.BlockAddress(
                        type, function, in.check(take(), Integer.MAX_VALUE, "block"));
        tables.takenLabels.add(new Tables.TakenLabel(label, in.position));
        return label;
    }

    private Constant elementPointer() {
        Type source = TypeTable.sized(in, tables.types.get(in, take()), tables.layout);
        if (code != PLAIN_GEP && code != INBOUNDS_GEP) {
            take();
        }
        if (code == GEP_WITH_RANGE) {
            // The width and the bounds of `inrange`, which only helps to split virtual tables.
            require(take() <= Long.SIZE);
            take();
            take();
        }
        Constant pointer = typed();
        var indices = new ArrayList<Constant>();
        while (taken < operands.length) {
            indices.add(typed());
        }
        Constant sum =
                ConstantExpressions.elementPointer(
                        type, Type.array(source, 0), pointer, indices, tables.layout);
        if (sum == null) {
            throw in.damaged("these indices do not fit the type " + source);
        }
        return sum;
    }

    private Constant expression() {
        Constant.Expression expression =
                switch (code) {
                    case BINARY ->
                            new Constant.Expression(
                                    type,
                                    Operations.binary(in, take(), type),
                                    constant(),
                                    constant());
                    case CAST ->
                            new Constant.Expression(type, Operations.cast(in, take()), typed());
                    case UNARY -> new Constant.Expression(type, Op.FNEG, typed());
                    case SELECT ->
                            new Constant.Expression(
                                    type, Op.SELECT, constant(), constant(), constant());
                    case EXTRACT_ELEMENT ->
                            new Constant.Expression(type, Op.EXTRACTELEMENT, typed(), typed());
                    case INSERT_ELEMENT ->
                            new Constant.Expression(
                                    type, Op.INSERTELEMENT, constant(), constant(), typed());
                    case SHUFFLE ->
                            new Constant.Expression(
                                    type, Op.SHUFFLEVECTOR, constant(), constant(), constant());
                    case RESIZING_SHUFFLE ->
                            new Constant.Expression(
                                    type, Op.SHUFFLEVECTOR, typed(), constant(), constant());
                    case COMPARE -> comparison();
                    default ->
                            throw in.refused(
                                    "constants with the code " + code + " are not supported");
                };
        if (!ConstantExpressions.isValid(expression, tables.layout)) {
            throw in.damaged("this constant '" + expression.op().keyword() + "' is not valid");
        }
        return ConstantExpressions.fold(expression, tables.layout);
    }

    private Constant.Expression comparison() {
        List<Constant> sides = List.of(typed(), constant());
        Predicate predicate = Operations.predicate(in, take());
        return new Constant.Expression(
                type, predicate.isFloat() ? Op.FCMP : Op.ICMP, predicate, sides);
    }
}
